package org.pauselens.diagnoses.rules.causes;

import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.CauseClassifier;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Collections that the program or a tool asked for. */
public final class ExplicitGcRule extends BuiltInRule {
    private static final Threshold COUNT = number("count", "2", "requested full collections that make a warning");

    private static final double PERIOD_TOLERANCE = 0.1;
    private static final double HOUR_NANOS = 3600e9;

    public ExplicitGcRule() {
        super(RuleNames.EXPLICIT_GC, "the program or a tool requests collections", COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new ExplicitGcCheck(context);
    }

    private final class ExplicitGcCheck extends RunCheck {
        private final CostTally fulls = new CostTally();
        private final CostTally cycles = new CostTally();
        private final Set<String> causes = new TreeSet<>();
        private @Nullable Timestamp last;
        private long intervals;
        private long shortestNanos = Long.MAX_VALUE;
        private long longestNanos;

        ExplicitGcCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            String cause = CauseClassifier.of(pause);
            if (!CauseClassifier.isRequest(cause)) {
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
            if (phase.isCycle()
                    && RunLookup.isConcurrent(run())
                    && CauseClassifier.isRequest(phase.cause().orElse(""))) {
                cycles.add(phase.id(), 0);
                note(phase, phase.cause().orElse(""));
            }
        }

        private void note(Event request, String cause) {
            causes.add(cause.equals("System") ? CauseClassifier.SYSTEM_GC : cause);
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
            boolean costly = fulls.atLeast(value(COUNT))
                    || fulls.worstNanos() > goal(summary.run()).nanos();
            String who = String.join(" and ", causes);
            String message = stops
                    ? Amounts.count(fulls.count(), "full collection") + " ran on request (" + who + "), taking "
                            + FindingText.cost(fulls) + ": "
                            + Amounts.percent(Ratio.of(fulls.nanos(), RunLookup.pausedNanos(summary)))
                            + " of all pause time."
                    : Amounts.count(cycles.count(), "concurrent cycle") + " ran on request (" + who
                            + "). Only the caller waits for such a cycle, but it uses CPU time.";
            FindingBuilder finding = finding(summary, costly ? Severity.WARNING : Severity.NOTE, message);
            double periodNanos = (shortestNanos + (double) longestNanos) / 2;
            boolean regular = intervals > 0 && longestNanos - shortestNanos <= PERIOD_TOLERANCE * periodNanos;
            boolean hourly = regular && Math.abs(periodNanos - HOUR_NANOS) < 0.02 * HOUR_NANOS;
            if (hourly || (regular && intervals > 1)) {
                finding.evidence("They come every " + Amounts.duration(Math.round(periodNanos))
                        + (hourly ? ", the default period of RMI's distributed collection." : "."));
            }
            boolean byProgram = causes.contains(CauseClassifier.SYSTEM_GC);
            return finding.blame(stops ? fulls : cycles)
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
