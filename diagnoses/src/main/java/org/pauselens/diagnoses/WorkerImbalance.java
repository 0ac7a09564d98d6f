package org.pauselens.diagnoses;

import java.util.List;
import java.util.Set;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseRow;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;

/** Pauses in which one worker copies while the others wait for it. */
public final class WorkerImbalance extends SlowPhaseRule {
    private static final Threshold SHARE =
            share("share", "20%", "the average worker's wait for others' copying, in the pause");
    private static final Threshold TIME = duration("time", "1ms", "the least such wait");
    private static final Threshold RATIO = number("ratio", "1.5", "its copying and waiting together, over its copying");

    private static final Set<String> TERMINATION = Set.of("Termination");

    public WorkerImbalance() {
        super(RuleNames.WORKER_IMBALANCE, "one worker copies while the others wait", TERMINATION, SHARE, TIME, RATIO);
    }

    /**
     * Measures the waiting and not the slowest worker's lead: workers can hand a chain back and forth, so that each
     * copies as long as the others and yet only one does at a time. Where one keeps it, the two measures are equal.
     */
    @Override
    long costNanos(PhaseTable table, PhaseFinder phases, long floorNanos, RuleContext context) {
        for (int row : phases.rowsIn(table)) {
            if (table.value(row) >= floorNanos) {
                return waitingNanos(table, row, context.value(RATIO));
            }
        }
        return 0;
    }

    /** Takes a row of Termination, and looks at all its siblings. */
    private static long waitingNanos(PhaseTable table, int terminationRow, double ratio) {
        List<PhaseRow> rows = table.rows();
        int depth = rows.get(terminationRow).depth();
        int first = terminationRow;
        while (first > 0 && rows.get(first - 1).depth() >= depth) {
            first--;
        }
        int copy = PhaseFinder.NONE;
        long waitingNanos = 0;
        for (int i = first; i < rows.size() && rows.get(i).depth() >= depth; i++) {
            PhaseRow row = rows.get(i);
            if (row.depth() > depth || !row.countsTowardParent()) {
                continue;
            }
            if (TERMINATION.contains(row.name())) {
                waitingNanos += table.value(i);
            } else if (Phases.OBJECT_COPY.contains(row.name())) {
                copy = i;
            } else {
                // So much of the waiting may have been for a worker that was slow in this other phase.
                waitingNanos -= table.max(i) - table.value(i);
            }
        }
        if (copy == PhaseFinder.NONE || table.workers(copy) == 0) {
            return 0;
        }
        // Unless somebody was copying all the while, the others waited for a worker that had no CPU.
        double averageNanos = (double) table.sum(copy) / table.workers(copy);
        waitingNanos = Math.min(waitingNanos, (long) (table.sum(copy) - averageNanos));
        return averageNanos + waitingNanos >= ratio * averageNanos ? waitingNanos : 0;
    }

    @Override
    Verdict found(Culprits slow, RuleContext context, RunSummary summary) {
        Draft draft = draft("Waiting for another worker's Object Copy", slow, context, summary);
        Phase copy = Phases.longest(slow.worst(), Phases.OBJECT_COPY);
        WorkerValues workers = copy == null ? null : copy.workers().orElse(null);
        if (workers != null) {
            draft.evidence("There the busiest of " + Words.count(workers.workers(), "worker") + " copied for "
                    + Words.time(workers.max()) + ", the idlest for " + Words.time(workers.min()) + ".");
            int cpus = summary.run().availableCpus().orElse(Integer.MAX_VALUE);
            draft.adviseIf(
                    workers.workers() > cpus,
                    "Lower -XX:ParallelGCThreads to the " + Words.count(cpus, "CPU")
                            + " available: a worker without a CPU holds up the rest.");
        }
        return draft.advise("Look for long linked chains (linked lists, queues, deep trees), which only one worker can"
                        + " follow, and use array-based structures. More GC threads will not help.")
                .advise("If there are none, check that the CPUs are free: a descheduled worker looks the same.")
                .verdict();
    }

    @Override
    Verdict notFound(RunSummary summary) {
        return clearIfG1Logs(summary, Phases.OBJECT_COPY);
    }
}
