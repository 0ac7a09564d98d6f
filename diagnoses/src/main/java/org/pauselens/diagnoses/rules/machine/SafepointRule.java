package org.pauselens.diagnoses.rules.machine;

import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SafepointSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Time for which the program was stopped that the GC pauses do not show. */
public final class SafepointRule extends BuiltInRule {
    private static final Threshold REACH = duration("reach", "10ms", "a longer time to safepoint is slow");
    private static final Threshold COUNT = number("count", "3", "slow safepoints that make a warning");
    private static final Threshold LONG_REACH =
            duration("long-reach", "100ms", "one time to safepoint above this makes a warning");
    private static final Threshold EXCESS =
            share("excess", "20%", "stopped time beyond the pauses, as a share of them");
    private static final Threshold RUN_SHARE = share("run-share", "1%", "the same time, as a share of the run");

    public SafepointRule() {
        super(
                RuleNames.SAFEPOINTS,
                "threads are slow to stop, or are stopped for other things than collection",
                REACH,
                COUNT,
                LONG_REACH,
                EXCESS,
                RUN_SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new SafepointCheck(context);
    }

    private static boolean isCollection(String operation) {
        return operation.contains("Collect")
                || Stream.of("G1", "CGC", "CMS", "Parallel", "Serial", "Shenandoah", "Z", "X")
                        .anyMatch(operation::startsWith);
    }

    private static long otherThanCollectionNanos(SafepointSummary all) {
        return all.operations().entrySet().stream()
                .filter(operation -> !isCollection(operation.getKey()))
                .mapToLong(operation -> operation.getValue().sum())
                .sum();
    }

    private final class SafepointCheck extends RunCheck {
        private final double reachNanos = value(REACH);
        private final CostTally slow = new CostTally();
        private @Nullable Safepoint slowest;
        /** The pause since the last safepoint, if any. A safepoint is logged after the pause that it contains. */
        private @Nullable Pause enclosed;

        SafepointCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            enclosed = pause;
        }

        @Override
        public void onSafepoint(Safepoint safepoint) {
            long nanos = safepoint.reachingNanos().orElse(0);
            if (nanos > reachNanos) {
                slowest = nanos > slow.worstNanos() ? safepoint : slowest;
                boolean collects =
                        safepoint.operation().map(SafepointRule::isCollection).orElse(true);
                slow.add(collects && enclosed != null ? enclosed.id() : OptionalLong.empty(), nanos);
            }
            enclosed = null;
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            SafepointSummary all = summary.safepoints().orElse(null);
            if (all == null) {
                return RunLookup.pauses(summary) > 0 ? cannotTell(summary, LogDetail.SAFEPOINTS) : Verdict.clear();
            }
            long pausedNanos = RunLookup.pausedNanos(summary);
            // A default recording has all the pauses but only the long safepoints, so the difference alone can be too
            // low.
            long excessNanos = Math.max(all.stopped().sum() - pausedNanos, otherThanCollectionNanos(all));
            boolean excessive = summary.pauses().isPresent()
                    && excessNanos > Math.max(reachNanos, value(EXCESS) * pausedNanos)
                    && Ratio.of(excessNanos, summary.elapsedNanos().orElse(0)) > value(RUN_SHARE);
            if (excessive && 2 * slow.nanos() < excessNanos) {
                return stoppedBeyondPauses(summary, all, excessNanos);
            }
            return slowest == null ? Verdict.clear() : slowToStop(summary, all, slowest);
        }

        private Verdict slowToStop(RunSummary summary, SafepointSummary all, Safepoint worst) {
            boolean recurs = slow.atLeast(value(COUNT))
                    && slow.nanos() > value(RUN_SHARE) * all.stopped().sum();
            boolean serious = recurs || slow.worstNanos() > value(LONG_REACH);
            String message = "Threads took over " + Amounts.duration(Math.round(reachNanos)) + " to stop for "
                    + FindingText.countOf(slow.count(), all.stopped().count(), "safepoint") + ": "
                    + FindingText.cost(slow) + ". The pause figures do not include this.";
            String when = FindingText.when(worst);
            String which =
                    worst.operation().map(name -> ", " + name + when + ",").orElse(when);
            FindingBuilder finding = finding(summary, serious ? Severity.WARNING : Severity.NOTE, message)
                    .blame(slow)
                    .evidence("The slowest" + which + " took " + Amounts.duration(slow.worstNanos()) + " to reach and "
                            + Amounts.duration(Math.max(0, worst.stoppedNanos() - slow.worstNanos()))
                            + " more to finish.");
            return adviseOnReaching(finding).verdict();
        }

        private FindingBuilder adviseOnReaching(FindingBuilder finding) {
            long delayMillis = Math.max(1, Math.max((long) (reachNanos / 1e6), slow.worstNanos() / 20_000_000 * 10));
            // Without strip mining the loop polls at every step, which can triple its time.
            return finding.advise(Action.of("Have long counted loops look for a safepoint every 1,000 steps.")
                            .adding("-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000"))
                    .advise("To name the late thread, run once with -XX:+SafepointTimeout -XX:SafepointTimeoutDelay="
                            + delayMillis + ".")
                    .advise("Look for long loops over int counters, huge array copies, page faults in mapped files and"
                            + " threads that get no CPU.");
        }

        private Verdict stoppedBeyondPauses(RunSummary summary, SafepointSummary all, long excessNanos) {
            String message = "The program was stopped for " + Amounts.duration(excessNanos) + " beyond its "
                    + Amounts.duration(RunLookup.pausedNanos(summary)) + " of GC pauses, "
                    + Amounts.percent(
                            Ratio.of(excessNanos, summary.elapsedNanos().orElse(0))) + " of the run.";
            Severity severity = isMarginOfPauses(summary, all, excessNanos) ? Severity.NOTE : Severity.WARNING;
            FindingBuilder finding = finding(summary, severity, message).atStake(excessNanos);
            boolean named = false;
            for (Map.Entry<String, Distribution> entry : all.operations().entrySet()) {
                Distribution stops = entry.getValue();
                if (!isCollection(entry.getKey()) && stops.sum() >= excessNanos / 5) {
                    named = true;
                    finding.evidence(entry.getKey() + " stopped it " + Amounts.count(stops.count(), "time") + ", for "
                            + Amounts.duration(stops.sum()) + ".");
                    finding.advise(adviceOn(entry.getKey()));
                }
            }
            long reachingNanos = all.reaching().map(Distribution::sum).orElse(0L);
            finding.evidence("There were " + Amounts.count(all.stopped().count(), "safepoint") + " and "
                    + Amounts.count(RunLookup.pauses(summary), "pause")
                    + (reachingNanos > 0
                            ? "; waiting for threads to stop took " + Amounts.duration(reachingNanos) + "."
                            : "."));
            if (!named && 2 * reachingNanos >= excessNanos) {
                adviseOnReaching(finding);
            } else if (!named) {
                finding.adviseIf(
                                RunLookup.isFormat(summary.run(), Names.Format.LEGACY),
                                "To see what the stops are for, run once with -XX:+PrintSafepointStatistics; they are often bias revocations.")
                        .advise(
                                "Check for a slow log disk or a lack of CPU: the JVM writes its log while threads are stopped.");
            }
            return finding.verdict();
        }

        /** Whether the excess is only the little that stopping, logging and restarting add to each of many pauses. */
        private boolean isMarginOfPauses(RunSummary summary, SafepointSummary all, long excessNanos) {
            long pauses = RunLookup.pauses(summary);
            long otherNanos = otherThanCollectionNanos(all);
            boolean aroundPauses =
                    all.operations().isEmpty() ? all.stopped().count() < 2 * pauses : 2 * otherNanos < excessNanos;
            return aroundPauses && excessNanos < reachNanos * pauses && slow.worstNanos() <= value(LONG_REACH);
        }

        private static Action adviceOn(String operation) {
            return operation.contains("Bias")
                    ? Action.of("Turn biased locking off.").adding("-XX:-UseBiasedLocking")
                    : Action.of(whereToLook(operation));
        }

        private static String whereToLook(String operation) {
            if (operation.contains("Thread") || operation.contains("StackTrace") || operation.contains("Deadlock")) {
                return "Take thread dumps less often: look for a monitor or profiler that asks for all stack traces.";
            }
            return operation.contains("Deoptimize") || operation.contains("Redefine")
                    ? "Look for an agent or framework that keeps loading or redefining classes."
                    : "Find what requests that operation: a flight recording names the calling thread.";
        }
    }
}
