package org.pauselens.summary;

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
record Load(String name, long nanos, long leadNanos, boolean parallel, List<Load> children) {
    static Load of(Pause pause) {
        return root(pause.kind(), pause.durationNanos(), of(pause.phases()));
    }

    static Load root(String name, long nanos, List<Load> children) {
        return new Load(name, nanos, 0, false, children);
    }

    private static List<Load> of(List<Phase> phases) {
        List<Load> loads = new ArrayList<>();
        for (Phase phase : phases) {
            if (phase.countsTowardParent()) {
                WorkerValues workers = phase.workers().orElse(null);
                long lead = workers == null ? 0 : leadNanos(phase.durationNanos(), workers.max(), workers.sum());
                loads.add(new Load(phase.name(), phase.durationNanos(), lead, workers != null, of(phase.children())));
            }
        }
        return loads;
    }

    /** Rounding can put the printed maximum below the average or above the sum; the true one lies between. */
    static long leadNanos(long averageNanos, long maxNanos, long sumNanos) {
        return Math.max(0, Math.min(maxNanos, sumNanos) - averageNanos);
    }
}
