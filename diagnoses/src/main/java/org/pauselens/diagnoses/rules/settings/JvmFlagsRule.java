package org.pauselens.diagnoses.rules.settings;

import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.GaugeRange;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Flags that are wrong whatever the program does. A flag that is wrong only for this run is in the finding that it explains. */
public final class JvmFlagsRule extends BuiltInRule {
    private static final Threshold HEAP_SHARE =
            share("heap-share", "90%", "the most that the heap may take of the memory");

    public JvmFlagsRule() {
        super(RuleNames.JVM_FLAGS, "flags that do harm or do nothing", HEAP_SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new JvmFlagsCheck(context);
    }

    private final class JvmFlagsCheck extends RunCheck {
        private final CostTally fullsInSmallHeap = new CostTally();
        private final GaugeRange gauges = new GaugeRange();
        private boolean wasCodeCacheFull;

        JvmFlagsCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            wasCodeCacheFull |= Causes.of(pause).equals("CodeCache GC Aggressive");
            if (pause.isFull()
                    && Causes.isHeapPressure(pause)
                    && pause.heap()
                            .filter(heap ->
                                    heap.beforeBytes() < run().maxHeapBytes().orElse(0) / 3)
                            .isPresent()) {
                fullsInSmallHeap.add(pause);
            }
        }

        @Override
        public void onNotice(Notice notice) {
            wasCodeCacheFull |= notice.message().contains("is full. Compiler has been disabled");
        }

        @Override
        public void onGaugeReading(GaugeReading reading) {
            gauges.add(reading);
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            FlagFaults faults = new FlagFaults(context(), summary);
            SizeChecks sizes = new SizeChecks(faults, gauges.peak(Gauge.RESIDENT_BYTES));
            sizes.heapFitsMemory(value(HEAP_SHARE));
            sizes.workersFitCpus();
            sizes.youngGenerationFits();
            sizes.referencesAreCompressed();
            sizes.stackSizeIsInKilobytes();
            sizes.heapStartsLargeEnough(fullsInSmallHeap);
            if (summary.run().arguments().isPresent()) {
                SwitchChecks switches = new SwitchChecks(faults);
                switches.noTestSwitches();
                switches.noOpenPorts();
                switches.directBuffersCanBeFreed(
                        Ratio.of(gauges.peak(Gauge.DIRECT_BYTES), gauges.peak(Gauge.DIRECT_LIMIT_BYTES)));
                switches.compilersHaveRoom(wasCodeCacheFull);
                IdleFlagChecks idle = new IdleFlagChecks(faults);
                idle.noneIsGivenTwice();
                idle.eachHasAnEffect();
            }
            return faults.verdict();
        }
    }
}
