package org.pauselens.diagnoses.rules.causes;

import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Collections that the program or a tool asked for. An old log does not say so, but a regular period does. */
public final class ExplicitGcRule extends BuiltInRule {
    private static final Threshold COUNT = number("count", "2", "requested full collections that make a warning");
    private static final long DAY_MILLIS = 86_400_000;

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
        private final CostTally unexplained = new CostTally();
        private final Set<String> causes = new TreeSet<>();
        private final RequestPeriod requests = new RequestPeriod();
        private final RequestPeriod unexplainedPeriod = new RequestPeriod();

        ExplicitGcCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            String cause = Causes.of(pause);
            if (Causes.isUnexplainedFull(pause) && !MetaspaceRule.isForPermanentGeneration(pause)) {
                unexplained.add(pause);
                unexplainedPeriod.add(pause);
            } else if (Causes.isRequest(cause) && pause.isFull()) {
                fulls.add(pause);
                note(pause, cause);
            } else if (Causes.isRequest(cause) && pause.kind().equals(Names.Kind.YOUNG_CONCURRENT_START)) {
                cycles.add(pause);
                note(pause, cause);
            }
        }

        @Override
        public void onConcurrentPhase(ConcurrentPhase phase) {
            if (phase.isCycle()
                    && RunLookup.isConcurrent(run())
                    && Causes.isRequest(phase.cause().orElse(""))) {
                cycles.add(phase.id(), 0);
                note(phase, phase.cause().orElse(""));
            }
        }

        private void note(Event request, String cause) {
            causes.add(cause.equals("System") ? Causes.SYSTEM_GC : cause);
            requests.add(request);
        }

        @Override
        public void onGap(Gap gap) {
            requests.interrupt();
            unexplainedPeriod.interrupt();
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            // Parallel also runs one when it expects the old generation to fill, so there only a period proves a
            // caller.
            boolean isTelling =
                    unexplainedPeriod.nanos().isPresent() || !RunLookup.uses(summary, Names.Collector.PARALLEL);
            if (isTelling && unexplained.nanos() > fulls.nanos()) {
                return withoutLoggedCause(summary);
            }
            if (causes.isEmpty()) {
                return Verdict.clear();
            }
            boolean stops = !fulls.isEmpty();
            String who = String.join(" and ", causes);
            String message = stops
                    ? Amounts.count(fulls.count(), "full collection") + " ran on request (" + who + "), "
                            + cost(fulls, summary)
                    : Amounts.count(cycles.count(), "concurrent cycle") + " ran on request (" + who
                            + "). Only the caller waits for such a cycle, but it uses CPU time.";
            FindingBuilder finding =
                    finding(summary, severity(fulls, summary), message).blame(stops ? fulls : cycles);
            requests.nanos()
                    .ifPresent(nanos -> finding.evidence("They come every " + Amounts.duration(nanos)
                            + (requests.isHourly() ? ", the default period of RMI's distributed collection." : ".")));
            boolean byProgram = causes.contains(Causes.SYSTEM_GC);
            if (byProgram) {
                adviseOnCalls(finding, requests, stops);
            }
            return finding.adviseIf(
                            causes.size() > (byProgram ? 1 : 0),
                            "Find the tool that asks (jcmd, jmap or an agent), and keep it away from busy hours.")
                    .verdict();
        }

        private Verdict withoutLoggedCause(RunSummary summary) {
            OptionalLong periodNanos = unexplainedPeriod.nanos();
            String count = Amounts.count(unexplained.count(), "full collection");
            String message = periodNanos.isPresent()
                    ? (unexplainedPeriod.isHourly() ? "RMI or a timer" : "A timer") + " calls System.gc() every "
                            + Amounts.duration(periodNanos.getAsLong()) + ": " + count + " ran with room to spare, "
                    : count + " ran with room to spare, as they do when a program calls System.gc(), ";
            FindingBuilder finding = finding(
                            summary, severity(unexplained, summary), message + cost(unexplained, summary))
                    .blame(unexplained)
                    .evidence("The log names no cause, but the old generation was at most half full each time.");
            if (periodNanos.isPresent()) {
                return adviseOnCalls(finding, unexplainedPeriod, true).verdict();
            }
            return finding.advise(
                            "Look for calls of System.gc(), for tools such as jmap, and for a full permanent generation.")
                    .verdict();
        }

        private Severity severity(CostTally stops, RunSummary summary) {
            return stops.atLeast(value(COUNT))
                            || stops.worstNanos() > goal(summary.run()).nanos()
                    ? Severity.WARNING
                    : Severity.NOTE;
        }

        private static String cost(CostTally stops, RunSummary summary) {
            return "taking " + FindingText.cost(stops) + ": "
                    + Amounts.percent(Ratio.of(stops.nanos(), RunLookup.pausedNanos(summary))) + " of all pause time.";
        }

        private static FindingBuilder adviseOnCalls(FindingBuilder finding, RequestPeriod period, boolean stops) {
            if (stops) {
                finding.advise(
                        Action.of("Turn the calls into concurrent cycles.").adding("-XX:+ExplicitGCInvokesConcurrent"));
            }
            if (period.isHourly()) {
                finding.advise(Action.of("Have RMI ask once a day, not once an hour.")
                        .adding(
                                "-Dsun.rmi.dgc.server.gcInterval=" + DAY_MILLIS,
                                "-Dsun.rmi.dgc.client.gcInterval=" + DAY_MILLIS));
            }
            if (stops) {
                finding.advise(Action.of("Ignore the calls, unless the program relies on them to free direct buffers.")
                        .adding("-XX:+DisableExplicitGC"));
            }
            return finding.advise("Remove the call of System.gc().");
        }
    }
}
