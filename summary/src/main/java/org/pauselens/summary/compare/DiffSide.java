package org.pauselens.summary.compare;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.pauselens.api.event.Names;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.Report;
import org.pauselens.summary.MemberCost;
import org.pauselens.summary.MemberView;
import org.pauselens.summary.Omissions;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.Summary;
import org.pauselens.summary.merge.Merger;

/**
 * The base or the new side of a diff.
 *
 * @param summary all its runs together
 * @param runs its runs one by one, without those that ended before they had done any work
 */
record DiffSide(Summary summary, List<MeasuredRun> runs, Omissions coverage) {
    /** With fewer pauses, one more or less moves every figure. */
    static final int FEW_PAUSES = 10;

    /** The rule whose finding says that the heap was exhausted. */
    private static final String THRASHING = "thrashing";

    private static final long ASSUMED_GOAL_NANOS = 200_000_000;
    private static final Set<String> CONCURRENT = Set.of(Names.Collector.ZGC, Names.Collector.SHENANDOAH);
    private static final Set<String> FOR_THROUGHPUT = Set.of(Names.Collector.SERIAL, Names.Collector.PARALLEL);

    static DiffSide of(Report report) throws InputException {
        if (report.runs().isEmpty()) {
            throw new InputException("there is no run to compare");
        }
        Summary summary = Summary.of((report.runs().size() == 1 ? report : Merger.merge(List.of(report)))
                .runs()
                .get(0));
        return new DiffSide(summary, runsOf(summary), summary.coverage().plus(ReportView.skippedIn(report)));
    }

    private static List<MeasuredRun> runsOf(Summary summary) {
        List<MemberView> members = MemberView.allOf(summary);
        if (members.stream().anyMatch(member -> member.cost().isEmpty())) {
            // A merge that was saved in format 1 has only the sum of its members' costs.
            return List.of(new MeasuredRun(MemberView.whole(summary), MemberCost.of(summary)));
        }
        List<MeasuredRun> all = members.stream()
                .map(member -> new MeasuredRun(member, member.cost().orElseThrow()))
                .toList();
        long mostPauses = all.stream().mapToLong(MeasuredRun::pauses).max().orElse(0);
        long longestNanos = members.stream()
                .mapToLong(member -> member.elapsedNanos().orElse(0))
                .max()
                .orElse(0);
        return all.stream()
                .filter(run -> run.pauses() >= Math.min(FEW_PAUSES, mostPauses)
                        || run.member().elapsedNanos().orElse(0) >= longestNanos / 10)
                .toList();
    }

    /** A run's own name; for several, their folder or archive, or else the first of them. */
    String name() {
        List<String> names = summary.members().stream()
                .map(member -> member.run().name())
                .sorted()
                .toList();
        if (names.size() < 2) {
            return summary.run().name();
        }
        String first = names.get(0);
        String last = names.get(names.size() - 1);
        String shared = first;
        while (!first.equals(last) && !shared.isEmpty() && !(shared.endsWith("/") && last.startsWith(shared))) {
            shared = shared.substring(0, shared.length() - 1);
        }
        return shared.isEmpty()
                ? first + " and " + Amounts.count(names.size() - 1, "more run")
                : shared + " (" + Amounts.count(names.size(), "run") + ")";
    }

    double sum(ToDoubleFunction<MeasuredRun> figure) {
        return runs.stream().mapToDouble(figure).sum();
    }

    /** A figure of every run; absent if any run lacks it. */
    Optional<List<Double>> each(Function<MeasuredRun, OptionalDouble> figure) {
        List<Double> values =
                runs.stream().flatMap(run -> figure.apply(run).stream().boxed()).toList();
        return values.size() == runs.size() ? Optional.of(values) : Optional.empty();
    }

    OptionalDouble average(Function<MeasuredRun, OptionalDouble> figure) {
        return each(figure).orElse(List.of()).stream()
                .mapToDouble(Double::doubleValue)
                .average();
    }

    /** Whether its collector does nearly all its work while the program runs. */
    boolean isConcurrent() {
        return summary.run().collector().filter(CONCURRENT::contains).isPresent();
    }

    long goalNanos() {
        return summary.goalNanos().orElse(summary.run().pauseGoalNanos().orElse(ASSUMED_GOAL_NANOS));
    }

    /** Serial and Parallel aim at throughput, so they are held only to a goal that was stated. */
    boolean breaksGoal(double stopNanos) {
        boolean isStated = summary.goalNanos().isPresent()
                || summary.run().pauseGoalNanos().isPresent();
        return stopNanos > goalNanos()
                && (isStated
                        || summary.run()
                                .collector()
                                .filter(FOR_THROUGHPUT::contains)
                                .isEmpty());
    }

    long longestStopNanos() {
        return runs.stream()
                .mapToLong(run -> run.cost().longestStopNanos().orElse(0))
                .max()
                .orElse(0);
    }

    /** In how many runs the heap was exhausted; absent if none was and the rule could not judge. */
    OptionalDouble exhaustedRuns() {
        long count = MemberView.allOf(summary).stream()
                .filter(member -> member.findings().stream()
                        .anyMatch(finding -> finding.rule().equals(THRASHING)))
                .count();
        return count > 0 || wasJudgedBy(THRASHING) ? OptionalDouble.of((double) count) : OptionalDouble.empty();
    }

    /** Whether the rule's silence means that it found nothing. */
    boolean wasJudgedBy(String rule) {
        return !summary.thresholds().isEmpty()
                && summary.missingDetail().stream()
                        .noneMatch(detail -> detail.rules().contains(rule))
                && summary.failures().stream()
                        .noneMatch(failure -> failure.provider().equals(rule));
    }
}
