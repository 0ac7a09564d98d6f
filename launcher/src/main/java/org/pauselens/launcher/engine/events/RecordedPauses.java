package org.pauselens.launcher.engine.events;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;

/**
 * A few pauses of a recording, by which the log of the same JVM is known. The two time a pause separately, and differ by
 * up to 0.6 ms in uptime, 2 ms in date and 0.4 ms in duration; a busy machine adds to that.
 */
final class RecordedPauses {
    static final long START_SLACK_NANOS = 4_000_000;

    private static final long DURATION_SLACK_NANOS = 1_000_000;
    private static final int MOST_PAUSES = 32;

    private final List<Pause> kept = new ArrayList<>();
    private long seen;
    private int seenPerKept = 1;
    private @Nullable Timestamp lastStart;

    /** Keeps pauses from all over the run, as two JVMs of one program are most alike at the start. */
    void add(Pause pause) {
        lastStart = pause.start().orElse(lastStart);
        if (pause.start().isEmpty() || seen++ % seenPerKept != 0) {
            return;
        }
        kept.add(pause);
        if (kept.size() == MOST_PAUSES) {
            for (int i = MOST_PAUSES - 1; i > 0; i -= 2) {
                kept.remove(i);
            }
            seenPerKept *= 2;
        }
    }

    long count() {
        return seen;
    }

    List<Pause> kept() {
        return kept;
    }

    static boolean areOne(Pause recorded, Pause logged) {
        Timestamp ours = recorded.start().orElseThrow();
        Timestamp theirs = logged.start().orElseThrow();
        return agree(recorded.id(), logged.id(), 0)
                && agree(ours.uptimeNanos(), theirs.uptimeNanos(), START_SLACK_NANOS)
                && agree(ours.epochNanos(), theirs.epochNanos(), 2 * START_SLACK_NANOS)
                && Math.abs(recorded.durationNanos() - logged.durationNanos()) <= DURATION_SLACK_NANOS;
    }

    private static boolean agree(OptionalLong one, OptionalLong other, long slack) {
        return one.isEmpty() || other.isEmpty() || Math.abs(one.getAsLong() - other.getAsLong()) <= slack;
    }

    /** Whether a log in which so many of the kept pauses were found is of this JVM, and covers all of the recording's. */
    boolean areAllIn(Run log, int found, UnaryOperator<Timestamp> toLogClock) {
        if (3 * found < 2 * kept.size()
                || lastStart == null
                || log.first().isEmpty()
                || log.last().isEmpty()) {
            return false;
        }
        long firstNanos = toLogClock.apply(kept.get(0).start().orElseThrow()).nanos();
        return log.first().get().nanos() <= firstNanos + START_SLACK_NANOS
                && log.last().get().nanos() >= toLogClock.apply(lastStart).nanos() - START_SLACK_NANOS;
    }
}
