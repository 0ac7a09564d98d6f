package org.pauselens.diagnoses;

import java.util.List;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.api.summary.Tail;

/** Pauses that are longer than the goal. This is a symptom, so it points to where the time went. */
public final class PauseGoal extends BuiltInRule {
    private static final Threshold PERCENTILE = share("percentile", "99%", "the percentile that must meet the goal");
    private static final Threshold LONG_PAUSE =
            duration("long-pause", "1s", "a single pause above both this and the goal is a warning");

    public PauseGoal() {
        super(RuleNames.PAUSE_GOAL, "pauses miss the pause goal", PERCENTILE, LONG_PAUSE);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private Goal goal;
        private Culprits misses = new Culprits();

        State(RuleContext context) {
            this.context = context;
            this.goal = Goal.of(context.goalNanos(), context.run());
        }

        @Override
        public void onUpdate(Run run) {
            Goal updated = Goal.of(context.goalNanos(), run);
            misses = updated.nanos() == goal.nanos() ? misses : new Culprits();
            goal = updated;
        }

        @Override
        public void onPause(Pause pause) {
            if (pause.durationNanos() > goal.nanos()) {
                misses.add(pause, pause.durationNanos() - goal.nanos());
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            Distribution pauses = summary.pauses().orElse(null);
            if (pauses == null) {
                return Runs.cannotTell(summary, LogDetail.PAUSES);
            }
            double level = Math.min(1, context.value(PERCENTILE));
            // Counting is exact, where a percentile just beside the goal could fall on either side of it.
            boolean missed = misses.count() > Math.floor((1 - level) * pauses.count() + 1e-9);
            boolean isLong = misses.longestPauseNanos() > context.value(LONG_PAUSE);
            if (!missed && !isLong) {
                return Verdict.clear();
            }
            boolean forThroughput =
                    Runs.uses(summary, Names.Collector.PARALLEL) || Runs.uses(summary, Names.Collector.SERIAL);
            String percentile = "p" + Words.number(level * 100);
            boolean few = (1 - level) * pauses.count() < 1 - 1e-9;
            String message =
                    Words.countOf(misses.count(), pauses.count(), "pause") + " exceeded " + goal.phrase() + ": "
                            + (few ? "" : percentile + " is " + Words.time(pauses.quantile(level)) + " and ")
                            + "the longest took "
                            + Words.time(pauses.max()) + ".";
            Severity severity = goal.stated() || isLong || !forThroughput ? Severity.WARNING : Severity.NOTE;
            Draft draft = new Draft(RuleNames.PAUSE_GOAL, context, summary, severity, message)
                    .cite(misses)
                    .atStake(misses.nanos());
            describeTail(summary, draft);
            if (few) {
                draft.evidence("There are too few pauses for a " + percentile + ", so the longest was judged.");
            }
            if (!goal.stated()) {
                draft.evidence("The input states no goal, so G1's default was assumed; --goal sets another.");
            }
            return advise(summary, draft, forThroughput).verdict();
        }

        private void describeTail(RunSummary summary, Draft draft) {
            for (Tail tail : summary.tails()) {
                if (tail.slowest().nanos() <= goal.nanos()) {
                    continue;
                }
                String statement =
                        "The slowest " + tail.kind() + (tail.slowestCount() == 1 ? " pause took " : " pauses averaged ")
                                + Words.time(tail.slowest().nanos());
                if (tail.typical().isPresent()) {
                    statement += " against a typical "
                            + Words.time(tail.typical().get().nanos());
                }
                Contribution chief = tail.contributions().isEmpty()
                        ? null
                        : tail.contributions().get(0);
                if (chief != null && isTelling(chief)) {
                    statement += "; " + Words.time(chief.differenceNanos())
                            + (tail.typical().isPresent() ? " of the difference is " : " of that is ")
                            + (chief.unexplained() ? "unexplained time in " : "")
                            + chief.path().get(chief.path().size() - 1);
                }
                draft.evidence(statement + ".");
            }
        }

        /** Legacy logs time a generation as if it were a phase, which says no more than the pause's kind. */
        private static boolean isTelling(Contribution part) {
            List<String> path = part.path();
            return !path.isEmpty()
                    && part.differenceNanos() > 0
                    && !List.of("ParNew", "DefNew", "CMS", "Tenured").contains(path.get(path.size() - 1));
        }

        private Draft advise(RunSummary summary, Draft draft, boolean forThroughput) {
            Pause worst = misses.worst();
            boolean g1 = Runs.uses(summary, Names.Collector.G1);
            if (worst.isYoung() && g1) {
                HeapAdvice.freeYoungSize(draft, summary)
                        .advise("Lower -XX:MaxGCPauseMillis, so that G1 collects less at a time.")
                        .advise(
                                "Lower -XX:G1NewSizePercent (default 5) if the young generation is at its least size, or"
                                        + " -XX:G1MaxNewSizePercent (default 60) if bursts of survivors surprise G1.");
            } else if (worst.isYoung()) {
                draft.advise("A young pause grows with what survives it: try a smaller young generation (-Xmn).");
            } else if (Runs.isConcurrent(summary.run())) {
                draft.advise("This collector's pauses are short unless it falls behind, is asked for a full collection"
                        + " or lacks CPU: see the other findings.");
            } else {
                draft.advise("The longest is no young pause, so resizing the young generation will not shorten it:"
                        + " remove its cause, or keep less live data.");
            }
            return draft.adviseIf(
                    forThroughput, "If pauses matter more than throughput, use a collector with a goal: -XX:+UseG1GC.");
        }
    }
}
