package org.pauselens.diagnoses.rules.symptoms;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.advice.HeapAdvice;
import org.pauselens.diagnoses.advice.YoungSizeWatch;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Too much of the time in pauses, over the run or for a while. This is a symptom. */
public final class GcOverheadRule extends BuiltInRule {
    private static final Threshold SHARE = share("share", "5%", "time in pauses, over the run");
    private static final Threshold CRITICAL_SHARE = share("critical-share", "15%", "critical above this");
    private static final Threshold WINDOW =
            duration("window", "10s", "the length of a window; a shorter run is graded one step lower");
    private static final Threshold WINDOW_SHARE = share("window-share", "30%", "time in pauses, in the busiest window");
    private static final Threshold COUNT = number("count", "5", "the least number of pauses");

    public GcOverheadRule() {
        super(
                RuleNames.GC_OVERHEAD,
                "too much of the time goes to pauses",
                SHARE,
                CRITICAL_SHARE,
                WINDOW,
                WINDOW_SHARE,
                COUNT);
    }

    @Override
    public boolean skips(Run run) {
        return false;
    }

    @Override
    public Check start(RuleContext context) {
        return new GcOverheadCheck(context);
    }

    private final class GcOverheadCheck extends RunCheck {
        private final BusiestWindow window = new BusiestWindow(value(WINDOW));
        private final YoungSizeWatch youngSize = new YoungSizeWatch();
        private final CostTally inBusyWindows = new CostTally();
        private final double busyShare = value(WINDOW_SHARE);

        GcOverheadCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            youngSize.add(pause);
            if (pause.start().isPresent()) {
                window.add(pause, pause.start().get().nanos());
                if (window.latestShare() > busyShare) {
                    inBusyWindows.add(pause);
                }
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (summary.pauses().isEmpty()) {
                return cannotTell(summary, LogDetail.PAUSES);
            }
            if (RunLookup.pauses(summary) < Math.max(1, value(COUNT))) {
                return Verdict.clear();
            }
            if (summary.elapsedNanos().isEmpty()) {
                return cannotTell(summary, LogDetail.TIMESTAMPS);
            }
            long elapsedNanos = summary.elapsedNanos().getAsLong();
            double share = summary.pausedShare().orElse(0);
            boolean brief = elapsedNanos < value(WINDOW);
            boolean overall = share > value(SHARE);
            Pause closing = brief || window.share() <= value(WINDOW_SHARE) ? null : window.closing();
            String busiest = closing == null
                    ? ""
                    : "Pauses took " + Amounts.percent(window.share()) + " of the "
                            + Amounts.duration(Math.round(value(WINDOW))) + " up to the end of "
                            + FindingText.name(closing);
            FindingBuilder finding;
            if (overall) {
                Severity severity = severity(share > value(CRITICAL_SHARE), brief);
                String message = "The program was paused for " + Amounts.percent(share) + " of the time: "
                        + Amounts.duration(RunLookup.pausedNanos(summary)) + " of " + Amounts.duration(elapsedNanos)
                        + ", in " + Amounts.count(RunLookup.pauses(summary), "pause") + ".";
                finding = finding(summary, severity, message)
                        .cite(CostTally.ofSlowest(summary, -1))
                        .atStake(RunLookup.pausedNanos(summary));
                if (closing != null) {
                    finding.evidence(busiest + ".");
                }
            } else if (closing != null) {
                String message = busiest + ", though only " + Amounts.percent(share) + " of the whole run.";
                finding = finding(summary, Severity.WARNING, message)
                        .id(closing.id())
                        .until(inBusyWindows)
                        .atStake((long) (window.share() * value(WINDOW)));
            } else {
                return Verdict.clear();
            }
            return (overall ? explain(finding, summary) : explainWindow(finding, closing)).verdict();
        }

        /** A run of a few seconds is mostly start-up, and says little of how the program fares. */
        private static Severity severity(boolean grave, boolean brief) {
            if (brief) {
                return grave ? Severity.WARNING : Severity.NOTE;
            }
            return grave ? Severity.CRITICAL : Severity.WARNING;
        }

        private FindingBuilder explainWindow(FindingBuilder finding, @Nullable Pause closing) {
            if (closing != null && closing.durationNanos() > value(WINDOW_SHARE) * value(WINDOW)) {
                return finding.evidence("That pause alone took " + Amounts.duration(closing.durationNanos()) + ".")
                        .adviseOnAnyVm("Its phases, among the slowest pauses, show where that time went.");
            }
            return finding.adviseOnAnyVm(
                    "See what the program was doing then: a burst of allocation, or of objects that survive.");
        }

        private FindingBuilder explain(FindingBuilder finding, RunSummary summary) {
            PauseKind chief = summary.kinds().get(0);
            finding.evidence(Amounts.percent(Ratio.of(chief.durations().sum(), RunLookup.pausedNanos(summary)))
                    + " of all pause time went to "
                    + Amounts.count(chief.durations().count(), chief.name() + " pause") + ".");
            OptionalDouble rate = summary.heap().allocatedBytesPerSecond();
            long young = RunLookup.youngPauses(summary);
            if (rate.isPresent() && young > 1) {
                finding.evidence("The program allocated " + Amounts.size(rate.getAsDouble())
                        + " a second, with a young pause every "
                        + Amounts.duration(
                                Math.round(Ratio.of(summary.elapsedNanos().orElse(0), young))) + ".");
            }
            boolean isMostlyYoung =
                    2 * RunLookup.pausedNanos(summary, Names.Kind.YOUNG) >= RunLookup.pausedNanos(summary);
            if (!summary.run().isHotSpot()) {
                finding.adviseOnAnyVm(adviceForOtherVm(summary, isMostlyYoung));
            } else if (isMostlyYoung) {
                collectLessOften(finding, summary);
            } else if (RunLookup.pausesForHeapSpace(summary) > 0) {
                finding.advise(HeapAdvice.moreHeap(summary, "the old generation is then collected less often."));
            }
            return finding.adviseOnAnyVm("Allocate less.");
        }

        /** It gives no values: a native image's log lacks the present limits, and other VMs have rules of their own. */
        private static String adviceForOtherVm(RunSummary summary, boolean isMostlyYoung) {
            Distribution called = summary.causes().get(Causes.SYSTEM_GC);
            if (called != null && 2 * called.sum() > RunLookup.pausedNanos(summary)) {
                return "Most of that time went to System.gc(): remove the call.";
            }
            boolean isImage = RunLookup.isNativeImage(summary.run());
            return isMostlyYoung
                    ? "Let the young generation grow"
                            + (isImage ? ": raise -Xmn or -XX:MaximumYoungGenerationSizePercent." : ".")
                    : "Let the heap grow" + (isImage ? ": raise -Xmx or -XX:MaximumHeapSizePercent." : ".");
        }

        private void collectLessOften(FindingBuilder finding, RunSummary summary) {
            String why = "it is then collected less often, and more of it has died each time.";

            if (!RunLookup.uses(summary, Names.Collector.G1)) {
                finding.advise(HeapAdvice.moreYoung(summary, youngSize.largestBytes(), why));
            } else {
                finding.undo(HeapAdvice.relaxG1Goal(summary.run()));
            }
            finding.undo(youngSize.unpin(summary.run()).filter(unpin -> youngSize.pinnedShare(summary) < 0.4))
                    .advise(youngSize.growWithHeap(summary, why));
        }
    }
}
