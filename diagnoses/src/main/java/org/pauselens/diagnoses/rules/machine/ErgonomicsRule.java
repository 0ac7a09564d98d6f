package org.pauselens.diagnoses.rules.machine;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.PauseGoal;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Settings that the JVM chose by itself, and that few would choose. */
public final class ErgonomicsRule extends BuiltInRule {
    private static final Threshold SERIAL_HEAP =
            size("serial-heap", "2g", "Serial on one CPU is a warning if the heap is larger than this");
    private static final Threshold WIDE_HEAP =
            size("wide-heap", "48g", "from this size a heap makes up for losing compressed references");

    private static final long COMPRESSED_LIMIT_BYTES = 32L << 30;
    private static final long SERVER_MEMORY_BYTES = 1792L << 20;
    private static final int FIRST_WITH_G1_EVERYWHERE = 27;

    public ErgonomicsRule() {
        super(RuleNames.ERGONOMICS, "the JVM chose Serial, or lost compressed references", SERIAL_HEAP, WIDE_HEAP);
    }

    @Override
    public Check start(RuleContext context) {
        return new ErgonomicsCheck(context);
    }

    private final class ErgonomicsCheck extends RunCheck {
        ErgonomicsCheck(RuleContext context) {
            super(context);
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            List<Finding> findings = new ArrayList<>(serial(summary).findings());
            findings.addAll(wideReferences(summary).findings());
            Run run = summary.run();
            boolean settingsLeftOut = RunLookup.isFormat(run, Names.Format.UNIFIED)
                    && RunLookup.uses(run, Names.Collector.SERIAL)
                    && run.availableCpus().isEmpty();
            if (findings.isEmpty()) {
                return settingsLeftOut ? clearIfCpuTimes(summary) : Verdict.clear();
            }
            return Verdict.found(findings.toArray(new Finding[0]));
        }

        private Verdict serial(RunSummary summary) {
            Run run = summary.run();
            JvmSettings settings = JvmSettings.of(run);
            PauseGoal goal = goal(run);
            CostTally misses = CostTally.ofSlowest(summary, goal.nanos());
            boolean hasOneCpu = run.availableCpus().orElse(0) == 1;
            boolean hasLittleMemory =
                    run.memoryBytes().orElse(Long.MAX_VALUE) < SERVER_MEMORY_BYTES && !misses.isEmpty();
            if (!RunLookup.uses(run, Names.Collector.SERIAL)
                    || settings.isChosen("UseSerialGC")
                    || run.jdkFeature().orElse(0) >= FIRST_WITH_G1_EVERYWHERE
                    || !(hasOneCpu || hasLittleMemory)) {
                return Verdict.clear();
            }
            long heapBytes = run.maxHeapBytes().orElse(0);
            boolean costly = heapBytes > value(SERIAL_HEAP) || !misses.isEmpty();
            int total = run.totalCpus().orElse(1);
            String message = (hasOneCpu
                            ? "The JVM sees one CPU" + (total > 1 ? " of the machine's " + total : "")
                            : "The JVM sees under 1,792 MB of memory")
                    + " and runs the Serial collector, its default in that case"
                    + (heapBytes > 0 ? ", on a heap of up to " + Amounts.size(heapBytes) + "." : ".");
            FindingBuilder finding = finding(summary, costly ? Severity.WARNING : Severity.NOTE, message)
                    .cite(misses);
            if (!misses.isEmpty()) {
                finding.evidence("The longest pause took " + Amounts.duration(misses.worstNanos()) + ", over "
                                + goal.phrase() + ".")
                        .explains(RuleNames.PAUSE_GOAL);
            }
            return finding.advise(
                            settings.changeCollector("Choose a collector that has a pause goal.", Names.Collector.G1))
                    .adviseIf(
                            hasOneCpu,
                            "Give the container at least 2 CPUs, and check ActiveProcessorCount if it is set.")
                    .verdict();
        }

        private Verdict wideReferences(RunSummary summary) {
            Run run = summary.run();
            long heapBytes = run.maxHeapBytes().orElse(0);
            if (run.compressedOops().orElse(true)
                    || RunLookup.uses(run, Names.Collector.ZGC)
                    || heapBytes < COMPRESSED_LIMIT_BYTES
                    || heapBytes >= value(WIDE_HEAP)) {
                return Verdict.clear();
            }
            String message =
                    "A heap of " + Amounts.size(heapBytes) + " is too large for compressed references, so each takes"
                            + " 8 bytes and not 4. It may well hold less than a heap of 31 GB.";
            return finding(summary, Severity.NOTE, message)
                    .blameFlags("MaxHeapSize")
                    .advise(JvmSettings.of(run).resizeHeap("Stay just below the limit.", 31L << 30))
                    .advise(Action.of("Or keep the size, with an alignment that compresses references up to 64 GB.")
                            .adding("-XX:ObjectAlignmentInBytes=16"))
                    .verdict();
        }
    }
}
