package org.pauselens.launcher.engine.events;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.launcher.engine.request.Window;

/** A {@link Window} on the clocks of one run. It answers only for timestamps that it has observed. */
final class RunWindow {
    private final @Nullable WindowEdge from;
    private final @Nullable WindowEdge to;

    RunWindow(Window window) {
        from = window.from() == null ? null : new WindowEdge(window.from());
        to = window.to() == null ? null : new WindowEdge(window.to());
    }

    /** Takes the run's timestamps, in about the order of time. */
    void observe(Timestamp timestamp, Run run) {
        if (from != null) {
            from.observe(timestamp, run);
        }
        if (to != null) {
            to.observe(timestamp, run);
        }
    }

    boolean contains(Timestamp timestamp) {
        return (from == null || hasReached(from, timestamp)) && (to == null || !hasReached(to, timestamp));
    }

    /** How much of the time between two timestamps lies in the window; 0 or less if none does. */
    long overlapNanos(Timestamp start, Timestamp end) {
        return from != null && from.place() == null
                ? 0
                : clip(end).nanos() - clip(start).nanos();
    }

    /** The nearest moment to a timestamp that is in the window or at its end, once the window has begun. */
    Timestamp clip(Timestamp timestamp) {
        Timestamp start = from == null ? null : from.place();
        Timestamp end = to == null ? null : to.place();
        Timestamp begun = start != null && timestamp.nanos() < start.nanos() ? start : timestamp;
        return end != null && begun.nanos() > end.nanos() ? end : begun;
    }

    private static boolean hasReached(WindowEdge edge, Timestamp timestamp) {
        Timestamp place = edge.place();
        return place != null && timestamp.nanos() >= place.nanos();
    }
}
