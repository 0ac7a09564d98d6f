package org.pauselens.launcher.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.OptionException;

/** The stretch of each run to look at: the events that start at or after one moment and before another. */
public record Window(@Nullable Moment from, @Nullable Moment to) {
    public Window {
        if (from != null && to != null && from.isAtOrAfter(to)) {
            throw new OptionException("the window from " + from + " to " + to + " is empty; swap its ends");
        }
    }

    boolean isWhole() {
        return from == null && to == null;
    }

    /** The nearest moment to a timestamp that is in the window or at its end. */
    Timestamp clip(Timestamp timestamp, Run run) {
        long sinceFromNanos = from == null ? 0 : nanosSince(from, timestamp, run);
        long sinceToNanos = to == null ? 0 : nanosSince(to, timestamp, run);
        return sinceFromNanos < 0
                ? timestamp.plusNanos(-sinceFromNanos)
                : timestamp.plusNanos(-Math.max(0, sinceToNanos));
    }

    boolean contains(Timestamp timestamp, Run run) {
        boolean begun = from == null || nanosSince(from, timestamp, run) >= 0;
        boolean over = to != null && nanosSince(to, timestamp, run) >= 0;
        return begun && !over;
    }

    Abort cannotPlace(Run run) {
        return new Abort(Objects.requireNonNull(from == null ? to : from).cannotPlace(run));
    }

    private static long nanosSince(Moment moment, Timestamp timestamp, Run run) {
        return moment.nanosUntil(timestamp).orElseThrow(() -> new Abort(moment.cannotPlace(run)));
    }

    @Override
    public String toString() {
        return from == null ? "before " + to : to == null ? "after " + from : "between " + from + " and " + to;
    }
}
