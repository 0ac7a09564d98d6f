package org.pauselens.diagnoses;

import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Collections that the program or a tool asked for. */
public final class ExplicitGc extends BuiltInRule {
    private static final Threshold COUNT = number("count", "2", "requested full collections that make a warning");

    private static final double PERIOD_TOLERANCE = 0.1;
    private static final double HOUR_NANOS = 3600e9;

    public ExplicitGc() {
        super(RuleNames.EXPLICIT_GC, "the program or a tool requests collections", COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final Culprits fulls = new Culprits();
        private final Culprits cycles = new Culprits();
        private final Set<String> causes = new TreeSet<>();
        private boolean concurrent;
        private @Nullable Timestamp last;
        private long intervals;
        private long shortestNanos = Long.MAX_VALUE;
        private long longestNanos;

        State(RuleContext context) {
            this.context = context;
            this.concurrent = Runs.isConcurrent(context.run());
        }

        @Override
        public void onUpdate(Run run) {
            concurrent = Runs.isConcurrent(run);
        }

        @Override
        public void onPause(Pause pause) {
            String cause = Causes.of(pause);
            if (!Causes.isRequest(cause)) {
                return;
            }
            if (pause.isFull()) {
                fulls.add(pause);
                note(pause, cause);
            } else if (pause.kind().equals(Names.Kind.YOUNG_CONCURRENT_START)) {
                cycles.add(pause);
                note(pause, cause);
            }
        }

        @Override
        public void onConcurrentPhase(ConcurrentPhase phase) {
            if (concurrent && phase.isCycle() && Causes.isRequest(phase.cause().orElse(""))) {
                cycles.add(phase.id(), 0);
                note(phase, phase.cause().orElse(""));
            }
        }

        private void note(Event request, String cause) {
            causes.add(cause.equals("System") ? Causes.SYSTEM_GC : cause);
            Timestamp start = request.start().orElse(null);
            if (start != null && last != null) {
                intervals++;
                shortestNanos = Math.min(shortestNanos, start.nanos() - last.nanos());
                longestNanos = Math.max(longestNanos, start.nanos() - last.nanos());
            }
            last = start;
        }

        @Override
        public void onGap(Gap gap) {
            last = null;
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (causes.isEmpty()) {
                return Verdict.clear();
            }
            boolean stops = !fulls.isEmpty();
            boolean costly = fulls.atLeast(context.value(COUNT))
                    || fulls.worstNanos()
                            > Goal.of(context.goalNanos(), summary.run()).nanos();
            String who = String.join(" and ", causes);
            String message = stops
                    ? Words.count(fulls.count(), "full collection") + " ran on request (" + who + "), taking "
                            + Words.cost(fulls) + ": "
                            + Words.percent(Runs.ratio(fulls.nanos(), Runs.pausedNanos(summary)))
                            + " of all pause time."
                    : Words.count(cycles.count(), "concurrent cycle") + " ran on request (" + who
                            + "). Only the caller waits for such a cycle, but it uses CPU time.";
            Draft draft = new Draft(
                    RuleNames.EXPLICIT_GC, context, summary, costly ? Severity.WARNING : Severity.NOTE, message);
            double periodNanos = (shortestNanos + (double) longestNanos) / 2;
            boolean regular = intervals > 0 && longestNanos - shortestNanos <= PERIOD_TOLERANCE * periodNanos;
            boolean hourly = regular && Math.abs(periodNanos - HOUR_NANOS) < 0.02 * HOUR_NANOS;
            if (hourly || (regular && intervals > 1)) {
                draft.evidence("They come every " + Words.time(periodNanos)
                        + (hourly ? ", the default period of RMI's distributed collection." : "."));
            }
            boolean byProgram = causes.contains(Causes.SYSTEM_GC);
            return draft.blame(stops ? fulls : cycles)
                    .adviseIf(
                            hourly && byProgram,
                            "Lengthen -Dsun.rmi.dgc.server.gcInterval and -Dsun.rmi.dgc.client.gcInterval.")
                    .adviseIf(byProgram, "Find the caller of System.gc() and remove the call.")
                    .adviseIf(
                            causes.size() > (byProgram ? 1 : 0),
                            "Find the tool that asks (jcmd, jmap or an agent), and keep it away from busy hours.")
                    .adviseIf(
                            byProgram && stops,
                            "Add -XX:+ExplicitGCInvokesConcurrent to turn the calls into concurrent cycles.")
                    .adviseIf(
                            byProgram && stops,
                            "As a last resort add -XX:+DisableExplicitGC; it can starve the clean-up of direct buffers.")
                    .verdict();
        }
    }
}
