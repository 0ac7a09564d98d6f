package org.pauselens.launcher.engine.events;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.launcher.engine.providers.Abort;
import org.pauselens.launcher.engine.request.WindowBound;

/**
 * Finds where one run first reaches a {@link WindowBound}. The place is fixed once, from the timestamps on either side of
 * it, so a change of daylight saving time elsewhere in the run does not move it.
 */
final class WindowEdge {
    private final WindowBound moment;
    private @Nullable Timestamp lastBefore;
    private @Nullable Timestamp place;

    WindowEdge(WindowBound moment) {
        this.moment = moment;
    }

    /** The moment on the run's clocks, or null if the run has not come to it yet. */
    @Nullable
    Timestamp place() {
        return place;
    }

    void observe(Timestamp now, Run run) {
        if (place != null || (lastBefore != null && now.nanos() <= lastBefore.nanos())) {
            return;
        }
        long pastNanos = nanosPast(now, run);
        if (pastNanos < 0) {
            lastBefore = now;
        } else if (lastBefore == null) {
            place = now.plusNanos(-pastNanos);
        } else {
            place = between(lastBefore, now, run);
        }
    }

    /** If the offset changed between the two, the nearer one is more likely to have that of the moment. */
    private Timestamp between(Timestamp before, Timestamp after, Run run) {
        long stepNanos = after.nanos() - before.nanos();
        long aheadNanos = -nanosPast(before, run);
        long pastNanos = nanosPast(after, run);
        if (!offset(before).equals(offset(after)) && aheadNanos < Math.min(pastNanos, stepNanos)) {
            return before.plusNanos(aheadNanos);
        }
        // A time that the wall clock jumped over is taken to lie just after the earlier timestamp.
        return after.plusNanos(-Math.min(pastNanos, stepNanos - 1));
    }

    private long nanosPast(Timestamp timestamp, Run run) {
        return moment.nanosUntil(timestamp).orElseThrow(() -> new Abort(moment.cannotPlace(run)));
    }

    private static ZoneOffset offset(Timestamp timestamp) {
        return timestamp.dateTime().map(OffsetDateTime::getOffset).orElse(ZoneOffset.UTC);
    }
}
