package org.pauselens.diagnoses;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.api.summary.SlowPause;

/**
 * A rule about one part of the pause. It fires when that part is slow in several pauses and matters to the run, by
 * being frequent and costly or by making the slowest pauses; or when it alone takes a pause over the goal.
 */
abstract class SlowPhaseRule extends BuiltInRule {
    private static final Threshold PAUSES = number("pauses", "3", "the least number of such pauses");
    private static final Threshold FREQUENCY = share("frequency", "20%", "such pauses, among those of their kind");
    private static final Threshold TOTAL_SHARE =
            share("total-share", "10%", "what it costs in them, of all pause time");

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

    /** What the problem cost in one pause. A cost of at most {@code floorNanos} is ignored, so may be given as 0. */
    abstract long costNanos(PhaseTable table, PhaseFinder phases, long floorNanos, RuleContext context);

    /** The cost that a pause must exceed to count, given what the share and the least time make it. */
    long floorNanos(long usualNanos, RuleContext context) {
        return usualNanos;
    }

    abstract Verdict found(Culprits slow, RuleContext context, RunSummary summary);

    /** The verdict when nothing was found, which is clear only if the input would have shown it. */
    abstract Verdict notFound(RunSummary summary);

    /** A warning such as "Weak processing took 60% of the time in 20 of 24 pauses, ...". */
    final Draft draft(String subject, Culprits slow, RuleContext context, RunSummary summary) {
        String message = subject + " took " + Words.percent(Math.min(1, Runs.ratio(slow.nanos(), slow.pausedNanos())))
                + " of the time in " + Words.countOf(slow.count(), Runs.pauses(summary), "pause") + ": "
                + Words.cost(slow) + ".";
        return new Draft(name(), context, summary, Severity.WARNING, message)
                .blame(slow)
                .evidence("At its worst, in " + Words.name(slow.worst()) + ", it took " + Words.time(slow.worstNanos())
                        + " of " + Words.time(slow.worst().durationNanos()) + ".");
    }

    /** Clear, unless the run is G1's and lacks the phase that every young pause has at debug level. */
    static Verdict clearIfG1Logs(RunSummary summary, Set<String> names) {
        boolean lacking = Runs.uses(summary, Names.Collector.G1) && Phases.lackedByYoungPauses(summary, names);
        return lacking ? Runs.cannotTell(summary, LogDetail.SUB_PHASES) : Verdict.clear();
    }

    @Override
    public final Check start(RuleContext context) {
        return new State(context);
    }

    private final class State implements Check {
        private final RuleContext context;
        private final double minShare;
        private final double minNanos;
        private final Culprits slow = new Culprits();
        private final PhaseFinder phases = new PhaseFinder(names);

        State(RuleContext context) {
            this.context = context;
            this.minShare = context.value(pauseShare);
            this.minNanos = context.value(least);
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
            long floorNanos = floorNanos((long) Math.max(minNanos, minShare * pause.durationNanos()), context);
            long nanos = Math.min(pause.durationNanos(), costNanos(table, phases, floorNanos, context));
            return nanos > floorNanos ? nanos : 0;
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            boolean recurs = slow.atLeast(context.value(PAUSES)) && (isHabitual(summary) || makesTheTail(summary));
            boolean breaksGoal = slow.worstNanos()
                    > Goal.of(context.goalNanos(), summary.run()).nanos();
            return recurs || breaksGoal ? found(slow, context, summary) : notFound(summary);
        }

        /** On a busy machine any phase is slow now and then, and a few such pauses can cost much of the total. */
        private boolean isHabitual(RunSummary summary) {
            String kind =
                    slow.worst().isYoung() ? Names.Kind.YOUNG : slow.worst().kind();
            return slow.count() >= context.value(FREQUENCY) * Runs.pauses(summary, kind)
                    && slow.nanos() >= context.value(TOTAL_SHARE) * Runs.pausedNanos(summary);
        }

        private boolean makesTheTail(RunSummary summary) {
            int shown = 0;
            for (SlowPause slowest : summary.slowest()) {
                shown += excessiveNanos(slowest.pause()) > 0 ? 1 : 0;
            }
            return 2 * shown > summary.slowest().size();
        }
    }
}
