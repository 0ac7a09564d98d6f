package org.pauselens.diagnoses;

import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SafepointSummary;
import org.pauselens.api.summary.Severity;

/** Time for which the program was stopped that the GC pauses do not show. */
public final class Safepoints extends BuiltInRule {
    private static final Threshold REACH = duration("reach", "10ms", "a longer time to safepoint is slow");
    private static final Threshold COUNT = number("count", "3", "slow safepoints that make a warning");
    private static final Threshold LONG_REACH = duration("long-reach", "100ms", "a single slower one makes a warning");
    private static final Threshold EXCESS =
            share("excess", "20%", "stopped time beyond the pauses, as a share of them");
    private static final Threshold RUN_SHARE = share("run-share", "1%", "the same time, as a share of the run");

    public Safepoints() {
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
        return new State(context);
    }

    private static boolean isCollection(String operation) {
        return operation.contains("Collect")
                || operation.startsWith("G1")
                || operation.startsWith("CGC")
                || operation.startsWith("CMS")
                || operation.startsWith("Parallel")
                || operation.startsWith("Serial")
                || operation.startsWith("Shenandoah")
                || operation.startsWith("Z")
                || operation.startsWith("X");
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final double reachNanos;
        private final Culprits slow = new Culprits();
        private @Nullable Safepoint slowest;
        /** The pause since the last safepoint, which the next one therefore encloses. */
        private @Nullable Pause enclosed;

        State(RuleContext context) {
            this.context = context;
            this.reachNanos = context.value(REACH);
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
                boolean collects = safepoint.operation().isEmpty()
                        || isCollection(safepoint.operation().get());
                slow.add(collects && enclosed != null ? enclosed.id() : OptionalLong.empty(), nanos);
            }
            enclosed = null;
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            SafepointSummary all = summary.safepoints().orElse(null);
            if (all == null) {
                return Runs.pauses(summary) > 0 ? Runs.cannotTell(summary, LogDetail.SAFEPOINTS) : Verdict.clear();
            }
            long pausedNanos = Runs.pausedNanos(summary);
            long excessNanos = all.stopped().sum() - pausedNanos;
            boolean excessive = summary.pauses().isPresent()
                    && excessNanos > Math.max(reachNanos, context.value(EXCESS) * pausedNanos)
                    && Runs.ratio(excessNanos, summary.elapsedNanos().orElse(0)) > context.value(RUN_SHARE);
            if (excessive && 2 * slow.nanos() < excessNanos) {
                return stoppedBeyondPauses(summary, all, excessNanos);
            }
            return slowest == null ? Verdict.clear() : slowToStop(summary, all, slowest);
        }

        private Verdict slowToStop(RunSummary summary, SafepointSummary all, Safepoint worst) {
            boolean recurs = slow.atLeast(context.value(COUNT))
                    && slow.nanos() > context.value(RUN_SHARE) * all.stopped().sum();
            boolean serious = recurs || slow.worstNanos() > context.value(LONG_REACH);
            String message = "Threads took over " + Words.time(reachNanos) + " to stop for "
                    + Words.countOf(slow.count(), all.stopped().count(), "safepoint") + ": " + Words.cost(slow)
                    + ". The pause figures do not include this.";
            Draft draft = new Draft(
                            RuleNames.SAFEPOINTS, context, summary, serious ? Severity.WARNING : Severity.NOTE, message)
                    .blame(slow)
                    .evidence("The slowest"
                            + (worst.operation().isPresent()
                                    ? ", " + worst.operation().get()
                                    : "")
                            + Words.when(worst) + (worst.operation().isPresent() ? "," : "") + " took "
                            + Words.time(slow.worstNanos()) + " to reach and "
                            + Words.time(Math.max(0, worst.stoppedNanos() - slow.worstNanos())) + " more to finish.");
            return adviseOnReaching(draft, summary).verdict();
        }

        private Draft adviseOnReaching(Draft draft, RunSummary summary) {
            boolean pollsInLoops = Runs.uses(summary, Names.Collector.G1) || Runs.isConcurrent(summary.run());
            long delayMillis = Math.max(1, Math.max((long) (reachNanos / 1e6), slow.worstNanos() / 20_000_000 * 10));
            return draft.advise("Name the late thread with -XX:+SafepointTimeout -XX:SafepointTimeoutDelay="
                            + delayMillis + ".")
                    .adviseIf(
                            !pollsInLoops,
                            "Add -XX:+UseCountedLoopSafepoints, so that long counted loops can be stopped.")
                    .advise("Look for long loops over int counters, huge array copies, page faults in mapped files and"
                            + " threads that get no CPU.");
        }

        private Verdict stoppedBeyondPauses(RunSummary summary, SafepointSummary all, long excessNanos) {
            String message = "The program was stopped for " + Words.time(excessNanos) + " beyond its "
                    + Words.time(Runs.pausedNanos(summary)) + " of GC pauses, "
                    + Words.percent(
                            Runs.ratio(excessNanos, summary.elapsedNanos().orElse(0))) + " of the run.";
            Severity severity = isMarginOfPauses(summary, all, excessNanos) ? Severity.NOTE : Severity.WARNING;
            Draft draft = new Draft(RuleNames.SAFEPOINTS, context, summary, severity, message).atStake(excessNanos);
            boolean named = false;
            for (Map.Entry<String, Distribution> entry : all.operations().entrySet()) {
                Distribution stops = entry.getValue();
                if (!isCollection(entry.getKey()) && stops.sum() >= excessNanos / 5) {
                    named = true;
                    draft.evidence(entry.getKey() + " stopped it " + Words.count(stops.count(), "time") + ", for "
                            + Words.time(stops.sum()) + ".");
                    draft.advise(adviceOn(entry.getKey()));
                }
            }
            long reachingNanos =
                    all.reaching().isPresent() ? all.reaching().get().sum() : 0;
            draft.evidence("There were " + Words.count(all.stopped().count(), "safepoint") + " and "
                    + Words.count(Runs.pauses(summary), "pause")
                    + (reachingNanos > 0
                            ? "; waiting for threads to stop took " + Words.time(reachingNanos) + "."
                            : "."));
            if (!named && 2 * reachingNanos >= excessNanos) {
                adviseOnReaching(draft, summary);
            } else if (!named) {
                draft.adviseIf(
                                all.operations().isEmpty(),
                                "See what the stops are for with -XX:+PrintSafepointStatistics.")
                        .adviseIf(
                                all.operations().isEmpty(),
                                "They are often bias revocations: try -XX:-UseBiasedLocking.")
                        .advise(
                                "Check for a slow log disk or a lack of CPU: the JVM writes its log while threads are stopped.");
            }
            return draft.verdict();
        }

        /** Whether the excess is only the little that stopping, logging and restarting add to each of many pauses. */
        private boolean isMarginOfPauses(RunSummary summary, SafepointSummary all, long excessNanos) {
            long pauses = Runs.pauses(summary);
            long otherNanos = 0;
            for (Map.Entry<String, Distribution> entry : all.operations().entrySet()) {
                otherNanos +=
                        isCollection(entry.getKey()) ? 0 : entry.getValue().sum();
            }
            boolean aroundPauses =
                    all.operations().isEmpty() ? all.stopped().count() < 2 * pauses : 2 * otherNanos < excessNanos;
            return aroundPauses && excessNanos < reachNanos * pauses && slow.worstNanos() <= context.value(LONG_REACH);
        }

        /** The operation's name stays out of the advice, which is scanned for flags. */
        private static String adviceOn(String operation) {
            if (operation.contains("Bias")) {
                return "Turn biased locking off with -XX:-UseBiasedLocking.";
            }
            if (operation.contains("Thread") || operation.contains("StackTrace") || operation.contains("Deadlock")) {
                return "Take thread dumps less often: look for a monitor or profiler that asks for all stack traces.";
            }
            return operation.contains("Deoptimize") || operation.contains("Redefine")
                    ? "Look for an agent or framework that keeps loading or redefining classes."
                    : "Find what requests that operation: a flight recording names the calling thread.";
        }
    }
}
