package org.pauselens.diagnoses;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Shenandoah cycles that had to be finished with the program stopped. */
public final class DegeneratedGc extends BuiltInRule {
    private static final Threshold COUNT = number("count", "1", "degenerated or full pauses");
    private static final Threshold CRITICAL_SHARE =
            share("critical-share", "5%", "critical if several cycles degenerate, and more than this");

    public DegeneratedGc() {
        super(RuleNames.DEGENERATED_GC, "Shenandoah could not keep up and stopped the program", COUNT, CRITICAL_SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final Culprits stops = new Culprits();
        private long fulls;
        private long upgraded;
        private long outsideCycle;

        State(RuleContext context) {
            this.context = context;
        }

        @Override
        public void onPause(Pause pause) {
            if (pause.kind().startsWith(Names.Kind.DEGENERATED)) {
                stops.add(pause);
                upgraded += pause.marks().contains(Names.Mark.UPGRADED_TO_FULL) ? 1 : 0;
                outsideCycle += Causes.of(pause).contains("Outside of Cycle") ? 1 : 0;
            } else if (pause.isFull() && Causes.isHeapPressure(pause)) {
                stops.add(pause);
                fulls++;
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (!Runs.uses(summary, Names.Collector.SHENANDOAH) || !stops.atLeast(context.value(COUNT))) {
                return Verdict.clear();
            }
            long degenerated = stops.count() - fulls;
            long cycles = Math.max(degenerated, Runs.pauses(summary, "Init Mark") + outsideCycle);
            boolean critical = fulls + upgraded > 0
                    || (degenerated > 1 && Runs.ratio(degenerated, cycles) > context.value(CRITICAL_SHARE));
            String what =
                    (degenerated == 0 ? "" : Words.countOf(degenerated, cycles, "cycle") + " degenerated into a pause")
                            + (degenerated > 0 && fulls > 0 ? " and " : "")
                            + (fulls == 0 ? "" : "it ran " + Words.count(fulls, "full collection"));
            Draft draft = new Draft(
                    RuleNames.DEGENERATED_GC,
                    context,
                    summary,
                    critical ? Severity.CRITICAL : Severity.WARNING,
                    "Shenandoah could not keep up with allocation: " + what + ", taking " + Words.cost(stops) + ".");
            draft.blame(stops).evidence("The longest was " + Words.name(stops.worst()) + ".");
            if (upgraded > 0) {
                draft.evidence(Words.whole(upgraded) + " of them freed too little and went on as a full collection.");
            }
            if (outsideCycle > 0) {
                draft.evidence(
                        "The heap filled " + Words.count(outsideCycle, "time") + " before a cycle had even begun.");
            }
            return draft.advise(Runs.moreHeap(summary) + ": the heap must hold what is allocated while a cycle runs.")
                    .advise("Raise -XX:ConcGCThreads if there are idle CPUs, so that cycles end sooner.")
                    .advise("Start cycles sooner: raise -XX:ShenandoahAllocSpikeFactor (default 5) or"
                            + " -XX:ShenandoahMinFreeThreshold (default 10).")
                    .adviseIf(
                            summary.run().jdkFeature().orElse(0) >= 25
                                    && !summary.run().generational().orElse(false),
                            "Try -XX:ShenandoahGCMode=generational, which frees short-lived objects at less cost.")
                    .verdict();
        }
    }
}
