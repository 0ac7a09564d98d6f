package org.pauselens.summary.attribution;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkerValues;

/**
 * A phase in one pause, or in an average one, before waiting is attributed.
 *
 * @param leadNanos by how much its slowest worker took longer than the average one
 */
public record PhaseLoad(String name, long nanos, long leadNanos, boolean parallel, List<PhaseLoad> children) {
    public static PhaseLoad of(Pause pause) {
        return root(pause.kind(), pause.durationNanos(), of(pause.phases()));
    }

    public static PhaseLoad root(String name, long nanos, List<PhaseLoad> children) {
        return new PhaseLoad(name, nanos, 0, false, children);
    }

    private static List<PhaseLoad> of(List<Phase> phases) {
        List<PhaseLoad> loads = new ArrayList<>();
        for (Phase phase : phases) {
            if (phase.countsTowardParent()) {
                WorkerValues workers = phase.workers().orElse(null);
                long lead = workers == null ? 0 : leadNanos(phase.durationNanos(), workers.max(), workers.sum());
                loads.add(new PhaseLoad(
                        phase.name(), phase.durationNanos(), lead, workers != null, of(phase.children())));
            }
        }
        return loads;
    }

    /** Rounding can put the printed maximum below the average or above the sum; the true one lies between. */
    public static long leadNanos(long averageNanos, long maxNanos, long sumNanos) {
        return Math.max(0, Math.min(maxNanos, sumNanos) - averageNanos);
    }
}
