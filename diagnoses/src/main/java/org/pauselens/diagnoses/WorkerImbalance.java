package org.pauselens.diagnoses;

import java.util.Set;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;

/** Pauses in which one worker copies while the others wait for it. */
public final class WorkerImbalance extends SlowPhaseRule {
    private static final Threshold SHARE = share("share", "20%", "the slowest worker's lead on the average, in the pause");
    private static final Threshold TIME = duration("time", "1ms", "the least such lead");
    private static final Threshold RATIO = number("ratio", "1.5", "the slowest worker's copying over the average");

    private static final Set<String> TERMINATION = Set.of("Termination");

    public WorkerImbalance() {
        super(RuleNames.WORKER_IMBALANCE, "one worker copies while the others wait", SHARE, TIME, RATIO);
    }

    @Override
    long costNanos(Pause pause, long floorNanos, RuleContext context) {
        Phase copy = Phases.longest(pause.phases(), Phases.OBJECT_COPY, floorNanos);
        if (copy == null) {
            return 0;
        }
        long leadNanos = Phases.slowestNanos(copy) - copy.durationNanos();
        if (leadNanos <= floorNanos || Phases.slowestNanos(copy) < context.value(RATIO) * copy.durationNanos()) {
            return 0;
        }
        // Workers that copied little and did not wait either were busy elsewhere, or started late.
        return Phases.sumNanos(pause.phases(), TERMINATION, leadNanos / 2) > 0 ? leadNanos : 0;
    }

    @Override
    Verdict found(Culprits slow, RuleContext context, RunSummary summary) {
        Draft draft = draft("Waiting for one worker to finish Object Copy", slow, context, summary);
        Phase copy = Phases.longest(slow.worst().phases(), Phases.OBJECT_COPY, 0);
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
