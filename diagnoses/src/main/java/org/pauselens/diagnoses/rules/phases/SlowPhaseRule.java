package org.pauselens.diagnoses.rules.phases;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.PhaseFinder;
import org.pauselens.diagnoses.facts.PhaseLookup;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.rules.BuiltInRule;

/**
 * A rule about one part of the pause. It fires if that part alone exceeds the goal in any pause. It also fires if the
 * part is slow in several pauses, and those are either frequent and costly or most of the run's slowest pauses.
 */
abstract class SlowPhaseRule extends BuiltInRule {
    private static final Threshold PAUSES = number("pauses", "3", "the least number of such pauses");
    private static final Threshold FREQUENCY =
            share("frequency", "20%", "the share of pauses of that kind in which it is slow");
    private static final Threshold TOTAL_SHARE =
            share("total-share", "10%", "its time in those pauses, as a share of all pause time");

    private final Set<String> names;
    private final Threshold pauseShare;
    private final Threshold least;

    SlowPhaseRule(
            String name,
            String description,
            Set<String> names,
            Threshold pauseShare,
            Threshold least,
            Threshold... more) {
        super(name, description, all(pauseShare, least, more));
        this.names = names;
        this.pauseShare = pauseShare;
        this.least = least;
    }

    private static Threshold[] all(Threshold pauseShare, Threshold least, Threshold... more) {
        List<Threshold> all = new ArrayList<>(List.of(pauseShare, least, PAUSES, FREQUENCY, TOTAL_SHARE));
        Collections.addAll(all, more);
        return all.toArray(new Threshold[0]);
    }

    /**
     * What the problem cost in one pause: by default, the sum of the rule's phases. A cost of at most {@code floorNanos}
     * is ignored, so it may be given as 0.
     */
    long costNanos(PhaseTable table, PhaseFinder phases, long floorNanos, RuleContext context) {
        return phases.sumNanos(table, 1);
    }

    /** The cost above which a pause counts. {@code usualNanos} follows from the thresholds share and time. */
    long floorNanos(long usualNanos, RuleContext context) {
        return usualNanos;
    }

    abstract Verdict found(CostTally slow, RuleContext context, RunSummary summary);

    /** The verdict when nothing was found, which is clear only if the input would have shown it. */
    abstract Verdict notFound(RunSummary summary);

    /** A warning such as "Weak processing took 60% of the time in 20 of 24 pauses, ...". */
    final FindingBuilder startFinding(String subject, CostTally slow, RuleContext context, RunSummary summary) {
        String message = subject + " took " + Amounts.percent(Math.min(1, Ratio.of(slow.nanos(), slow.pausedNanos())))
                + " of the time in " + FindingText.countOf(slow.count(), RunLookup.pauses(summary), "pause") + ": "
                + FindingText.cost(slow) + ".";
        return new FindingBuilder(name(), context, summary, Severity.WARNING, message)
                .blame(slow)
                .evidence("At its worst, in " + FindingText.name(slow.worst()) + ", it took "
                        + Amounts.duration(slow.worstNanos()) + " of "
                        + Amounts.duration(slow.worst().durationNanos()) + ".");
    }

    /** Adds the longest part of a phase, if the input has its parts, to the evidence. */
    static void describePart(FindingBuilder finding, @Nullable Phase part) {
        if (part != null) {
            finding.evidence("Its largest part was " + part.name() + ", at "
                    + Amounts.duration(PhaseLookup.slowestNanos(part)) + ".");
        }
    }

    /** Clear, unless the run is G1's and lacks the phase that every young pause has at debug level. */
    static Verdict clearIfG1Logs(RunSummary summary, Set<String> names) {
        boolean lacking =
                RunLookup.uses(summary, Names.Collector.G1) && PhaseLookup.lackedByYoungPauses(summary, names);
        return lacking ? cannotTell(summary, LogDetail.SUB_PHASES) : Verdict.clear();
    }

    @Override
    public final Check start(RuleContext context) {
        return new SlowPhaseCheck(context);
    }

    private final class SlowPhaseCheck extends RunCheck {
        private final double minShare = value(pauseShare);
        private final double minNanos = value(least);
        private final CostTally slow = new CostTally();
        private final PhaseFinder phases = new PhaseFinder(names);

        SlowPhaseCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            long nanos = excessiveNanos(pause);
            if (nanos > 0) {
                slow.add(pause, nanos);
            }
        }

        private long excessiveNanos(Pause pause) {
            PhaseTable table = pause.phaseTable();
            if (pause.durationNanos() <= minNanos || table.rows().isEmpty()) {
                return 0;
            }
            long floorNanos = floorNanos((long) Math.max(minNanos, minShare * pause.durationNanos()), context());
            long nanos = Math.min(pause.durationNanos(), costNanos(table, phases, floorNanos, context()));
            return nanos > floorNanos ? nanos : 0;
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            boolean recurs = slow.atLeast(value(PAUSES)) && (isHabitual(summary) || isInMostOfTheSlowest(summary));
            boolean breaksGoal = slow.worstNanos() > goal(summary.run()).nanos();
            return recurs || breaksGoal ? found(slow, context(), summary) : notFound(summary);
        }

        /** Cost alone is not enough: on a busy machine, a few chance delays can make up much of the pause time. */
        private boolean isHabitual(RunSummary summary) {
            String kind =
                    slow.worst().isYoung() ? Names.Kind.YOUNG : slow.worst().kind();
            return slow.count() >= value(FREQUENCY) * RunLookup.pauses(summary, kind)
                    && slow.nanos() >= value(TOTAL_SHARE) * RunLookup.pausedNanos(summary);
        }

        private boolean isInMostOfTheSlowest(RunSummary summary) {
            long shown = summary.slowest().stream()
                    .filter(slowest -> excessiveNanos(slowest.pause()) > 0)
                    .count();
            return 2 * shown > summary.slowest().size();
        }
    }
}
