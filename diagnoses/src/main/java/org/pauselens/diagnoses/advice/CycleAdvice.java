package org.pauselens.diagnoses.advice;

import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.FindingBuilder;

/** Advice for ZGC and Shenandoah when a program allocates faster than their cycles free. */
public final class CycleAdvice {
    private CycleAdvice() {}

    public static FindingBuilder keepUp(FindingBuilder finding, RunSummary summary) {
        Run run = summary.run();
        finding.advise(HeapAdvice.moreHeap(summary, "it must hold what is allocated while a cycle runs."))
                .undo(WorkerAdvice.freeConcurrentThreads(run));
        if (run.generational().orElse(false)) {
            return finding;
        }
        Action generations = Action.of("Use generations, which free short-lived objects at far less cost.");
        return RunLookup.uses(run, Names.Collector.ZGC)
                ? finding.advise(generations.adding("-XX:+ZGenerational"))
                // The flag is older than this value of it.
                : finding.adviseUnless(
                        run.jdkFeature().orElse(0) < 25, generations.adding("-XX:ShenandoahGCMode=generational"));
    }
}
