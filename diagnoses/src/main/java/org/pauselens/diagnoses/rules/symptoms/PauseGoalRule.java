package org.pauselens.diagnoses.rules.symptoms;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Stop;
import org.pauselens.api.event.StopFinder;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.api.summary.Tail;
import org.pauselens.diagnoses.advice.YoungSizeWatch;
import org.pauselens.diagnoses.facts.PauseGoal;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/**
 * Stops for collection that are longer than the goal. The program feels the pauses of one safepoint as one, so they are
 * judged together. This is a symptom, so it points to where the time went.
 */
public final class PauseGoalRule extends BuiltInRule {
    private static final Threshold PERCENTILE = share("percentile", "99%", "the percentile that must meet the goal");
    private static final Threshold LONG_PAUSE =
            duration("long-pause", "1s", "a single stop above both this and the goal is a warning");

    public PauseGoalRule() {
        super(RuleNames.PAUSE_GOAL, "pauses miss the pause goal", PERCENTILE, LONG_PAUSE);
    }

    @Override
    public boolean skips(Run run) {
        return false;
    }

    @Override
    public Check start(RuleContext context) {
        return new PauseGoalCheck(context);
    }

    private final class PauseGoalCheck extends RunCheck {
        private PauseGoal goal = goal(run());
        private CostTally misses = new CostTally();
        private final StopFinder finder = new StopFinder(this::judge);
        private final YoungSizeWatch youngSize = new YoungSizeWatch();
        private long stops;
        private @Nullable Stop longest;

        /** The misses that none of their pauses would have been alone. */
        private long missesOfWholeStops;

        PauseGoalCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onUpdate(Run run) {
            super.onUpdate(run);
            PauseGoal updated = goal(run);
            if (updated.nanos() != goal.nanos()) {
                misses = new CostTally();
                missesOfWholeStops = 0;
            }
            goal = updated;
        }

        @Override
        public void onPause(Pause pause) {
            youngSize.add(pause);
            // An idle JVM keeps nobody waiting, so only the user's own goal holds for it.
            if (goal.stated() || !Causes.of(pause).equals(Causes.IDLE)) {
                finder.onPause(pause);
            }
        }

        @Override
        public void onSafepoint(Safepoint safepoint) {
            finder.onSafepoint(safepoint);
        }

        @Override
        public void onGap(Gap gap) {
            finder.onGap(gap);
        }

        private void judge(Stop stop) {
            if (stop.pauses().isEmpty()) {
                return;
            }
            stops++;
            if (longest == null || stop.durationNanos() > longest.durationNanos()) {
                longest = stop;
            }
            if (stop.durationNanos() > goal.nanos()) {
                Pause chief = Collections.max(stop.pauses(), Comparator.comparingLong(Pause::durationNanos));
                misses.add(chief, stop.durationNanos() - goal.nanos());
                missesOfWholeStops += chief.durationNanos() > goal.nanos() ? 0 : 1;
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            finder.flush();
            Distribution pauses = summary.pauses().orElse(null);
            if (pauses == null) {
                return cannotTell(summary, LogDetail.PAUSES);
            }
            double level = Math.min(1, value(PERCENTILE));
            // Counting is exact, where a percentile just beside the goal could fall on either side of it.
            boolean missed = misses.count() > Math.floor((1 - level) * stops + 1e-9);
            boolean isLong = !misses.isEmpty() && goal.nanos() + misses.worstNanos() > value(LONG_PAUSE);
            if (longest == null || (!missed && !isLong)) {
                return Verdict.clear();
            }
            boolean forThroughput = RunLookup.uses(summary, Names.Collector.PARALLEL)
                    || RunLookup.uses(summary, Names.Collector.SERIAL);
            String percentile = "p" + Amounts.plain(level * 100);
            boolean few = (1 - level) * stops < 1 - 1e-9;
            boolean byPauses = stops == pauses.count() && missesOfWholeStops == 0;
            String message = FindingText.countOf(misses.count(), stops, byPauses ? "pause" : "stop") + " exceeded "
                    + goal.phrase()
                    + ": "
                    + (few || !byPauses ? "" : percentile + " is " + Amounts.duration(pauses.quantile(level)) + " and ")
                    + "the longest took " + Amounts.duration(byPauses ? pauses.max() : longest.durationNanos()) + ".";
            Severity severity = goal.stated() || isLong || !forThroughput ? Severity.WARNING : Severity.NOTE;
            FindingBuilder finding = finding(summary, severity, message)
                    .cite(misses)
                    .until(misses)
                    .atStake(misses.nanos());
            if (!byPauses) {
                describeStop(longest, finding);
            }
            describeTail(summary, finding);
            if (few) {
                finding.evidence("There are too few pauses for a " + percentile + ", so the longest was judged.");
            }
            if (!goal.stated()) {
                finding.evidence(
                        summary.run().isHotSpot()
                                ? "The input states no goal, so G1's default was assumed; --goal sets another."
                                : "No goal was given, so a common one was assumed; --goal sets another.");
            }
            return advise(summary, finding, forThroughput).verdict();
        }

        private static void describeStop(Stop stop, FindingBuilder finding) {
            List<Pause> held = stop.pauses();
            long pausedNanos = held.stream().mapToLong(Pause::durationNanos).sum();
            String first = FindingText.name(held.get(0));
            finding.evidence(
                    held.size() == 1
                            ? "The longest stop held " + first + ", which took " + Amounts.duration(pausedNanos)
                                    + " of it."
                            : "The longest stop held " + held.size() + " pauses in a row, from " + first + " to "
                                    + FindingText.name(held.get(held.size() - 1)) + ".");
        }

        private void describeTail(RunSummary summary, FindingBuilder finding) {
            for (Tail tail : summary.tails()) {
                if (tail.slowest().nanos() <= goal.nanos()) {
                    continue;
                }
                String statement =
                        "The slowest " + tail.kind() + (tail.slowestCount() == 1 ? " pause took " : " pauses averaged ")
                                + Amounts.duration(tail.slowest().nanos());
                if (tail.typical().isPresent()) {
                    statement += " against a typical "
                            + Amounts.duration(tail.typical().get().nanos());
                }
                Contribution chief = tail.contributions().isEmpty()
                        ? null
                        : tail.contributions().get(0);
                if (chief != null && isTelling(chief)) {
                    statement += "; " + Amounts.duration(chief.differenceNanos())
                            + (tail.typical().isPresent() ? " of the difference is " : " of that is ")
                            + (chief.unexplained() ? "unexplained time in " : "")
                            + chief.path().get(chief.path().size() - 1);
                }
                finding.evidence(statement + ".");
            }
        }

        /** Whether the phase is worth naming. Legacy logs have phases such as ParNew, which only repeat the pause's kind. */
        private static boolean isTelling(Contribution part) {
            List<String> path = part.path();
            return !path.isEmpty()
                    && part.differenceNanos() > 0
                    && !List.of("ParNew", "DefNew", "CMS", "Tenured").contains(path.get(path.size() - 1));
        }

        private FindingBuilder advise(RunSummary summary, FindingBuilder finding, boolean forThroughput) {
            Pause worst = misses.worst();
            boolean g1 = RunLookup.uses(summary, Names.Collector.G1);
            if (worst.durationNanos() < (goal.nanos() + misses.worstNanos()) / 4) {
                return finding.adviseOnAnyVm(
                        "Little of the longest stop was collection: see how long threads took to reach the safepoint.");
            }
            Run run = summary.run();
            if (!run.isHotSpot() && Causes.of(worst).equals(Causes.SYSTEM_GC)) {
                finding.adviseOnAnyVm("System.gc() caused the longest: remove the call.");
            } else if (RunLookup.isNativeImage(run)) {
                finding.adviseOnAnyVm(
                        "With Oracle GraalVM, rebuild the image with --gc=G1, which sizes its work to a goal.");
            } else if (worst.isYoung() && g1) {
                finding.undo(youngSize.unpin(run));
                if (goal.isStricterThanTheJvms(run)) {
                    finding.advise(Action.of("Tell G1 the goal, so that it collects less at a time.")
                            .adding(goal.argument()));
                }
            } else if (forThroughput || (RunLookup.uses(run, Names.Collector.CMS) && worst.isYoung())) {
                Action change = JvmSettings.of(run)
                        .changeCollector("Use G1, which sizes its work to a goal.", Names.Collector.G1);
                boolean isDefault = goal.nanos() == PauseGoal.DEFAULT_NANOS;
                finding.advise(isDefault ? change : change.adding(change.add().get(0), goal.argument()));
            }
            return finding.adviseOnAnyVm(whatItGrowsWith(worst, run));
        }

        private static String whatItGrowsWith(Pause pause, Run run) {
            if (pause.isYoung()) {
                return "A young pause grows with what survives it, so look for bursts of objects that are kept for a while.";
            }
            if (RunLookup.isConcurrent(run)) {
                return "This collector's pauses are short unless it falls behind, is asked for a full collection or lacks CPU.";
            }
            if (pause.marks().contains(Names.Mark.INCLUDES_SWEEP)) {
                return "This pause finishes marking and sweeps the heap, so it grows with the live data; its phases say which part.";
            }
            return pause.isFull()
                    ? "A full collection grows with the live data, so a smaller cache shortens it and a larger heap does not."
                    : "A " + pause.kind()
                            + " pause grows with the threads, classes and reference objects; its phases say which.";
        }
    }
}
