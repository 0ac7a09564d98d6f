package org.pauselens.diagnoses.finding;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SlowPause;

/** The events that show a problem: how many, what they cost, and the GC ids of the costliest few. */
public final class CostTally {
    private static final int MAX_IDS = 5;

    private final long[] ids = new long[MAX_IDS];
    private final long[] idNanos = new long[MAX_IDS];
    private int idCount;
    private long count;
    private long nanos;
    private long worstNanos;
    private long pausedNanos;
    private long longestPauseNanos;
    private @Nullable Pause worst;
    private @Nullable Pause last;

    /** Those of a run's slowest pauses that took longer than the given time. */
    public static CostTally ofSlowest(RunSummary summary, long overNanos) {
        CostTally tally = new CostTally();
        for (SlowPause slow : summary.slowest()) {
            if (slow.pause().durationNanos() > overNanos) {
                tally.add(slow.pause());
            }
        }
        return tally;
    }

    /** Adds a pause whose whole duration is due to the problem. */
    public void add(Pause pause) {
        add(pause, pause.durationNanos());
    }

    /** Adds a pause of which only the given time is due to the problem. */
    public void add(Pause pause, long costNanos) {
        if (worst == null || costNanos > worstNanos) {
            worst = pause;
        }
        last = pause;
        pausedNanos += pause.durationNanos();
        longestPauseNanos = Math.max(longestPauseNanos, pause.durationNanos());
        add(pause.id(), costNanos);
    }

    /** Adds another kind of event, such as a stall, under the GC id of the nearest collection. */
    public void add(OptionalLong id, long costNanos) {
        count++;
        nanos += costNanos;
        worstNanos = Math.max(worstNanos, costNanos);
        id.ifPresent(known -> keep(known, costNanos));
    }

    private void keep(long id, long costNanos) {
        int cheapest = 0;
        for (int i = 0; i < idCount; i++) {
            if (ids[i] == id) {
                idNanos[i] = Math.max(idNanos[i], costNanos);
                return;
            }
            cheapest = idNanos[i] < idNanos[cheapest] ? i : cheapest;
        }
        if (idCount < MAX_IDS || costNanos > idNanos[cheapest]) {
            int slot = idCount < MAX_IDS ? idCount++ : cheapest;
            ids[slot] = id;
            idNanos[slot] = costNanos;
        }
    }

    public long count() {
        return count;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** Whether the count reaches a threshold. No events never do, even if the user set the threshold to 0. */
    public boolean atLeast(double wanted) {
        return count > 0 && count >= wanted;
    }

    public long nanos() {
        return nanos;
    }

    public long worstNanos() {
        return worstNanos;
    }

    /** The whole duration of the pauses, of which {@link #nanos()} is a part. */
    public long pausedNanos() {
        return pausedNanos;
    }

    public long longestPauseNanos() {
        return longestPauseNanos;
    }

    /** When the last pause ended, if the input says how long the JVM had been up. */
    public OptionalLong lastUptimeNanos() {
        OptionalLong startNanos = last == null
                ? OptionalLong.empty()
                : last.start().map(Timestamp::uptimeNanos).orElse(OptionalLong.empty());
        return last == null || startNanos.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(startNanos.getAsLong() + last.durationNanos());
    }

    public boolean hasPauses() {
        return worst != null;
    }

    /** The pause in which the problem cost most. There must be one. */
    public Pause worst() {
        return Objects.requireNonNull(worst);
    }

    public List<Long> ids() {
        return Arrays.stream(ids, 0, idCount).sorted().boxed().toList();
    }
}
