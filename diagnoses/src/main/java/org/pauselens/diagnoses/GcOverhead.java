package org.pauselens.diagnoses;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.api.summary.SlowPause;

/** Too much of the time in pauses, over the run or for a while. This is a symptom. */
public final class GcOverhead extends BuiltInRule {
    private static final Threshold SHARE = share("share", "5%", "time in pauses, over the run");
    private static final Threshold CRITICAL_SHARE = share("critical-share", "15%", "critical above this");
    private static final Threshold WINDOW =
            duration("window", "10s", "the length of a window; a shorter run is graded one step lower");
    private static final Threshold WINDOW_SHARE = share("window-share", "30%", "time in pauses, in the busiest window");
    private static final Threshold COUNT = number("count", "5", "the least number of pauses");

    public GcOverhead() {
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
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final BusiestWindow window;

        State(RuleContext context) {
            this.context = context;
            this.window = new BusiestWindow(context.value(WINDOW));
        }

        @Override
        public void onPause(Pause pause) {
            Timestamp start = pause.start().orElse(null);
            if (start != null) {
                window.add(pause, start.nanos());
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (summary.pauses().isEmpty()) {
                return Runs.cannotTell(summary, LogDetail.PAUSES);
            }
            if (Runs.pauses(summary) < Math.max(1, context.value(COUNT))) {
                return Verdict.clear();
            }
            if (summary.elapsedNanos().isEmpty()) {
                return Runs.cannotTell(summary, LogDetail.TIMESTAMPS);
            }
            long elapsedNanos = summary.elapsedNanos().getAsLong();
            double share = summary.pausedShare().orElse(0);
            boolean brief = elapsedNanos < context.value(WINDOW);
            boolean overall = share > context.value(SHARE);
            Pause closing = brief || window.share() <= context.value(WINDOW_SHARE) ? null : window.closing();
            String busiest = closing == null
                    ? ""
                    : "Pauses took " + Words.percent(window.share()) + " of the " + Words.time(context.value(WINDOW))
                            + " up to the end of " + Words.name(closing);
            Draft draft;
            if (overall) {
                Severity severity = severity(share > context.value(CRITICAL_SHARE), brief);
                String message = "The program was paused for " + Words.percent(share) + " of the time: "
                        + Words.time(Runs.pausedNanos(summary)) + " of " + Words.time(elapsedNanos) + ", in "
                        + Words.count(Runs.pauses(summary), "pause") + ".";
                Culprits slowest = new Culprits();
                for (SlowPause slow : summary.slowest()) {
                    slowest.add(slow.pause());
                }
                draft = new Draft(RuleNames.GC_OVERHEAD, context, summary, severity, message)
                        .cite(slowest)
                        .atStake(Runs.pausedNanos(summary));
                if (closing != null) {
                    draft.evidence(busiest + ".");
                }
            } else if (closing != null) {
                String message = busiest + ", though only " + Words.percent(share) + " of the whole run.";
                draft = new Draft(RuleNames.GC_OVERHEAD, context, summary, Severity.WARNING, message)
                        .ids(closing.id().isPresent() ? List.of(closing.id().getAsLong()) : List.of())
                        .atStake((long) (window.share() * context.value(WINDOW)));
            } else {
                return Verdict.clear();
            }
            return (overall ? explain(draft, summary) : explainWindow(draft, summary, closing)).verdict();
        }

        /** A run of a few seconds is mostly start-up, and says little of how the program fares. */
        private static Severity severity(boolean grave, boolean brief) {
            if (brief) {
                return grave ? Severity.WARNING : Severity.NOTE;
            }
            return grave ? Severity.CRITICAL : Severity.WARNING;
        }

        private Draft explainWindow(Draft draft, RunSummary summary, @Nullable Pause closing) {
            if (closing != null && closing.durationNanos() > context.value(WINDOW_SHARE) * context.value(WINDOW)) {
                return draft.evidence("That pause alone took " + Words.time(closing.durationNanos()) + ".")
                        .advise("Find out why that one pause was so long: see the other findings and its phases.");
            }
            return draft.advise(
                            "See what the program was doing then: a burst of allocation, or of objects that survive.")
                    .advise(Runs.moreHeap(summary) + " if such bursts are normal.");
        }

        private static Draft explain(Draft draft, RunSummary summary) {
            PauseKind chief = summary.kinds().get(0);
            draft.evidence(Words.percent(Runs.ratio(chief.durations().sum(), Runs.pausedNanos(summary)))
                    + " of all pause time went to "
                    + Words.count(chief.durations().count(), chief.name() + " pause") + ".");
            OptionalDouble rate = summary.heap().allocatedBytesPerSecond();
            long young = Runs.youngPauses(summary);
            if (rate.isPresent() && young > 1) {
                draft.evidence("The program allocated " + Words.size(rate.getAsDouble())
                        + " a second, with a young pause every "
                        + Words.time(Runs.ratio(summary.elapsedNanos().orElse(0), young)) + ".");
            }
            if (2 * Runs.pausedNanos(summary, Names.Kind.YOUNG) < Runs.pausedNanos(summary)) {
                draft.advise(
                        Runs.moreHeap(summary) + " or keep less live data, unless those collections were requested.");
            } else if (Runs.uses(summary, Names.Collector.G1)) {
                HeapAdvice.freeYoungSize(draft, summary)
                        .advise(Runs.moreHeap(summary)
                                + " or -XX:MaxGCPauseMillis, so that G1 can collect less often.");
            } else {
                draft.advise("Enlarge the young generation (-Xmn), so that it is collected less often.");
            }
            return draft.advise("Allocate less: an allocation profile, such as a flight recording's, shows where.")
                    .advise("Add -XX:+UseCompactObjectHeaders, which makes objects smaller.");
        }
    }
}
