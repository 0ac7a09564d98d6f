package org.pauselens.sources.legacy.run;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.legacy.model.RecordStamps;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.SteadyClock;

/** One run's time. It keeps to the clock that the run began with, and notices when another JVM's takes over. */
public final class LegacyClock {
    /** How stale a stamp can be, when its thread was held up between reading the clock and writing. */
    private static final long STALE_NANOS = ByteCursor.NANOS_PER_SECOND;

    /** A silence this many times the longest so far is out of the ordinary. */
    private static final int SILENCES = 10;

    /** Fewer stops do not show how long a silence is usual. */
    private static final int STOPS_FOR_A_RHYTHM = 3;

    private final SteadyClock steady = new SteadyClock();
    private long longestSilenceNanos;
    private long stops;
    private @Nullable Timestamp now;
    private @Nullable Timestamp lastStop;
    private @Nullable Timestamp first;
    private @Nullable Timestamp last;
    private boolean hasUptime;

    /**
     * Whether a record with these stamps is from a later JVM.
     *
     * @param stopsTheWorld whether it is a pause or a safepoint; one thread writes all of those, so they are in order
     */
    public boolean isRestart(RecordStamps stamps, boolean stopsTheWorld) {
        Timestamp before = lastStop;
        if (before == null || !stamps.hasTime()) {
            return false;
        }
        if (hasUptime && stamps.uptimeNanos() >= before.nanos()) {
            return false;
        }
        boolean certain = stopsTheWorld && !stamps.isMixed();
        boolean bothDated =
                stamps.epochNanos() != ByteCursor.NONE && before.epochNanos().isPresent();
        if (stamps.uptimeNanos() == ByteCursor.NONE || !hasUptime) {
            // Either the flags have changed, or another thread has written between a stamp and its record.
            return certain && (!bothDated || startedAfter(stamps, before));
        }
        long backNanos = before.nanos() - stamps.uptimeNanos();
        if (backNanos > STALE_NANOS
                && bothDated
                && stamps.epochNanos() > before.epochNanos().getAsLong()) {
            return true;
        }
        // Old JVMs took uptime from the wall clock, so a step that is small beside the uptime is only a correction.
        return backNanos > before.nanos() / 10 && (certain || backNanos > STALE_NANOS);
    }

    private static boolean startedAfter(RecordStamps dated, Timestamp before) {
        return dated.uptimeNanos() != ByteCursor.NONE
                && dated.epochNanos() - dated.uptimeNanos()
                        > before.epochNanos().getAsLong();
    }

    /** The least uptime that this JVM's next record can have; negative if none is known. */
    public long leastNextUptimeNanos(boolean stopsTheWorld) {
        return lastStop == null || !hasUptime ? -1 : Math.max(0, lastStop.nanos() - (stopsTheWorld ? 0 : STALE_NANOS));
    }

    /** The time of a piece with these stamps. If another thread wrote between it and its own, the last time serves. */
    @Nullable
    Timestamp advance(RecordStamps stamps, boolean stopsTheWorld) {
        Timestamp time = stamps.time();
        if (time == null) {
            return now;
        }
        boolean isWhole = stamps.uptimeNanos() != ByteCursor.NONE && stamps.epochNanos() != ByteCursor.NONE;
        if (now == null) {
            hasUptime = stamps.uptimeNanos() != ByteCursor.NONE;
        }
        Timestamp onOurClock = now == null || (hasUptime && isWhole) ? time : convert(time, now);
        if (!hasUptime && stopsTheWorld && stamps.epochNanos() != ByteCursor.NONE) {
            onOurClock = steady.next(stamps.epochNanos(), stamps.offset());
        }
        now = onOurClock;
        if (stopsTheWorld) {
            longestSilenceNanos =
                    lastStop == null ? 0 : Math.max(longestSilenceNanos, onOurClock.nanos() - lastStop.nanos());
            stops++;
            lastStop = onOurClock;
        }
        cover(onOurClock);
        return onOurClock;
    }

    private static Timestamp convert(Timestamp time, Timestamp known) {
        boolean dated = time.epochNanos().isPresent();
        if (time.uptimeNanos().isPresent() && known.uptimeNanos().isPresent()) {
            return known.plusNanos(time.nanos() - known.nanos());
        }
        if (!dated || known.epochNanos().isEmpty()) {
            return known;
        }
        return known.plusNanos(
                time.epochNanos().getAsLong() - known.epochNanos().getAsLong());
    }

    /** Whether a silence so long would be far longer than any that the run has had. */
    boolean isUnusualSilence(long nanos) {
        return stops >= STOPS_FOR_A_RHYTHM && nanos / SILENCES > longestSilenceNanos;
    }

    /** Whether the log has shown a clock of its own. */
    boolean isSet() {
        return now != null;
    }

    public boolean hasUptime() {
        return hasUptime;
    }

    /** Learns that what came before that moment was another run. */
    void restartAt(Timestamp time) {
        first = time;
        longestSilenceNanos = 0;
        stops = 0;
    }

    /** Widens the stretch that the run is known to cover. */
    public void cover(Timestamp time) {
        if (first == null || time.nanos() < first.nanos()) {
            first = time;
        }
        if (last == null || time.nanos() > last.nanos()) {
            last = time;
        }
    }

    @Nullable
    Timestamp first() {
        return first;
    }

    public @Nullable Timestamp last() {
        return last;
    }

    /** The start of something that ended at the given time. Rounding never puts it before the JVM's own start. */
    public static Timestamp startOf(Timestamp end, long durationNanos) {
        return end.plusNanos(-Math.min(durationNanos, end.nanos()));
    }
}
