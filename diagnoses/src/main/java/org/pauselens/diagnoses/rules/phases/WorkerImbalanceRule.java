package org.pauselens.diagnoses.rules.phases;

import java.util.List;
import java.util.Set;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseRow;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.PhaseFinder;
import org.pauselens.diagnoses.facts.PhaseLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.RuleNames;

/** Pauses in which one worker copies while the others wait for it. */
public final class WorkerImbalanceRule extends SlowPhaseRule {
    private static final Threshold SHARE =
            share("share", "20%", "the average worker's wait for others' copying, in the pause");
    private static final Threshold TIME = duration("time", "1ms", "the least such wait");
    private static final Threshold RATIO =
            number("ratio", "1.5", "the average worker's copying plus waiting, divided by its copying");

    private static final Set<String> TERMINATION = Set.of("Termination");

    public WorkerImbalanceRule() {
        super(RuleNames.WORKER_IMBALANCE, "one worker copies while the others wait", TERMINATION, SHARE, TIME, RATIO);
    }

    /**
     * Measures the time in Termination, not the spread of Object Copy. Two workers that take turns on one linked list
     * each copy for 5 ms and wait for 5 ms: their copying times are equal, yet only one works at a time.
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

    /** The part of a Termination row that was spent waiting for Object Copy, and not for its other siblings. */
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
            } else if (PhaseLookup.OBJECT_COPY.contains(row.name())) {
                copy = i;
            } else {
                // The others may have waited this long for the slowest worker of this other phase.
                waitingNanos -= table.max(i) - table.value(i);
            }
        }
        if (copy == PhaseFinder.NONE || table.workers(copy) == 0) {
            return 0;
        }
        // Waiting beyond the other workers' total copying time was for a worker without a CPU, so it is left out.
        double averageNanos = (double) table.sum(copy) / table.workers(copy);
        waitingNanos = Math.min(waitingNanos, (long) (table.sum(copy) - averageNanos));
        return averageNanos + waitingNanos >= ratio * averageNanos ? waitingNanos : 0;
    }

    @Override
    Verdict found(CostTally slow, RuleContext context, RunSummary summary) {
        FindingBuilder finding = startFinding("Waiting for another worker's Object Copy", slow, context, summary);
        Phase copy = PhaseLookup.longest(slow.worst(), PhaseLookup.OBJECT_COPY);
        WorkerValues workers = copy == null ? null : copy.workers().orElse(null);
        if (workers != null) {
            finding.evidence("There the busiest of " + Amounts.count(workers.workers(), "worker") + " copied for "
                    + Amounts.duration(workers.max()) + ", the idlest for " + Amounts.duration(workers.min()) + ".");
            int cpus = summary.run().availableCpus().orElse(Integer.MAX_VALUE);
            finding.adviseIf(
                    workers.workers() > cpus,
                    "Lower -XX:ParallelGCThreads to the " + Amounts.count(cpus, "CPU")
                            + " available: a worker without a CPU holds up the rest.");
        }
        return finding.advise(
                        "Look for long linked chains (linked lists, queues, deep trees), which only one worker can"
                                + " follow, and use array-based structures. More GC threads will not help.")
                .advise("If there are none, check that the CPUs are free: a descheduled worker looks the same.")
                .verdict();
    }

    @Override
    Verdict notFound(RunSummary summary) {
        return clearIfG1Logs(summary, PhaseLookup.OBJECT_COPY);
    }
}
