package org.pauselens.benchmarks.advice;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.SafepointSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.api.summary.Tenuring;

/** A cost that a finding names. It is measured without the rule, so that it has a value when the finding is gone. */
public enum NamedCost {
    FULL("full collections", run -> count(run, Pause::isFull)),
    FAILURES("evacuation failures", run -> count(run, pause -> pause.marks().contains(Names.Mark.EVACUATION_FAILURE))),
    DEGENERATED(
            "degenerated or full pauses",
            run -> count(run, pause -> pause.isFull() || pause.kind().startsWith(Names.Kind.DEGENERATED))),
    HUMONGOUS("pauses for humongous objects", run -> count(run, causedBy(Causes.HUMONGOUS::equals))),
    METASPACE("pauses for metaspace", run -> count(run, causedBy(Causes::isMetaspace))),
    CYCLES("marking cycles", run -> count(run, ofKind(Names.Kind.YOUNG_CONCURRENT_START))),
    GAVE_UP(
            "allocations that gave up",
            run -> run.notices().stream()
                    .filter(notice -> notice.message().contains("GCLocker too often"))
                    .count()),
    PAUSED("ms paused", run -> nanos(run, pause -> true).sum() / 1e6),
    LONGEST("ms, longest pause", run -> nanos(run, pause -> true).max().orElse(0) / 1e6),
    MIXED("ms, median mixed pause", run -> medianNanos(run, Names.Kind.YOUNG_MIXED) / 1e6),
    REMARK("ms, median remark", run -> medianNanos(run, Names.Kind.REMARK) / 1e6),
    STALLED("ms stalled or paced", run -> run.summary().cost().stalledNanos().orElseThrow() / 1e6),
    REACHING(
            "ms to reach safepoints",
            run -> safepoints(run).reaching().map(Distribution::sum).orElseThrow() / 1e6),
    STOPPED("ms stopped", run -> safepoints(run).stopped().sum() / 1e6),
    KERNEL(
            "ms of system time in pauses",
            run -> run.summary().cpu().orElseThrow().systemNanos() / 1e6),
    REFERENCES("ms processing references", run -> phaseNanos(run, "Ref Proc", "Reference Processing") / 1e6),
    CARDS("ms on cards", run -> phaseNanos(run, "Update RS", "Scan RS", "Merge Heap Roots", "Scan Heap Roots") / 1e6),
    PROMOTED("MB promoted", run -> run.summary().heap().promotedBytes().orElse(0) / 1048576.0),
    COPIED(
            "MB copied to survivor space",
            run -> run.summary().tenuring().map(Tenuring::copiedBytes).orElseThrow() / 1048576.0),
    /** For a fault that costs nothing that a short run can show. */
    FINDINGS("findings", run -> run.findings().size()),
    WARNINGS(
            "warnings",
            run -> run.findings().stream()
                    .filter(finding -> finding.severity() != Severity.NOTE)
                    .count());

    private final String unit;

    @SuppressWarnings("ImmutableEnumChecker") // The functions above hold no state.
    private final ToDoubleFunction<ObservedRun> measure;

    NamedCost(String unit, ToDoubleFunction<ObservedRun> measure) {
        this.unit = unit;
        this.measure = measure;
    }

    String unit() {
        return unit;
    }

    double of(ObservedRun run) {
        return measure.applyAsDouble(run);
    }

    private static Predicate<Pause> ofKind(String kind) {
        return pause -> pause.kind().equals(kind);
    }

    private static Predicate<Pause> causedBy(Predicate<String> cause) {
        return pause -> cause.test(Causes.of(pause));
    }

    private static LongStream nanos(ObservedRun run, Predicate<Pause> which) {
        return run.pauses().stream().filter(which).mapToLong(Pause::durationNanos);
    }

    private static long count(ObservedRun run, Predicate<Pause> which) {
        return nanos(run, which).count();
    }

    private static long medianNanos(ObservedRun run, String kind) {
        long[] sorted = nanos(run, ofKind(kind)).sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }

    private static SafepointSummary safepoints(ObservedRun run) {
        return run.summary().safepoints().orElseThrow();
    }

    private static long phaseNanos(ObservedRun run, String... names) {
        return named(run.summary().phases(), List.of(names))
                .mapToLong(PhaseSummary::totalNanos)
                .sum();
    }

    private static Stream<PhaseSummary> named(List<PhaseSummary> phases, List<String> names) {
        return phases.stream()
                .flatMap(phase -> names.contains(phase.name()) ? Stream.of(phase) : named(phase.children(), names));
    }
}
