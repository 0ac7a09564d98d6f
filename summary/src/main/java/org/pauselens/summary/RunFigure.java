package org.pauselens.summary;

import java.util.Optional;
import java.util.OptionalDouble;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.RunSummary;

/** The figures by which runs are compared, and on which users set conditions. */
public enum RunFigure {
    P50("p50", "Median pause", Diff.Unit.NANOSECONDS, 10),
    P90("p90", "p90 pause", Diff.Unit.NANOSECONDS, 20),
    P99("p99", "p99 pause", Diff.Unit.NANOSECONDS, 100),
    P999("p999", "p99.9 pause", Diff.Unit.NANOSECONDS, 1_000),
    MAX("max", "Longest pause", Diff.Unit.NANOSECONDS, 10),
    MEAN("mean", "Average pause", Diff.Unit.NANOSECONDS, 10),
    PAUSED("paused", "Share of time paused", Diff.Unit.SHARE, 10),
    FREQUENCY("frequency", "Pauses a second", Diff.Unit.PER_SECOND, 10),
    ALLOCATION("allocation", "Allocation rate", Diff.Unit.BYTES_PER_SECOND, 0),
    PROMOTION("promotion", "Promotion rate", Diff.Unit.BYTES_PER_SECOND, 0),
    HEAP("heap", "Median heap after collection", Diff.Unit.BYTES, 0),
    STOP("stop", "Longest stop", Diff.Unit.NANOSECONDS, 10),
    STALLED("stalled", "Share of time stalled or paced", Diff.Unit.SHARE, 0),
    GC_CPU("gc-cpu", "Collector CPU in cores", Diff.Unit.CORES, 0);

    private final String key;
    private final String label;
    private final Diff.Unit unit;
    private final int pausesNeeded;

    RunFigure(String key, String label, Diff.Unit unit, int pausesNeeded) {
        this.key = key;
        this.label = label;
        this.unit = unit;
        this.pausesNeeded = pausesNeeded;
    }

    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    public Diff.Unit unit() {
        return unit;
    }

    /** Whether the run has so few pauses that this figure is one or two of them, and so mostly chance. */
    public boolean tooFewPauses(RunSummary run) {
        return of(run).isPresent() && run.pauses().map(Distribution::count).orElse(0L) < pausesNeeded;
    }

    public OptionalDouble of(RunSummary run) {
        return switch (this) {
            case P50 -> quantile(run.pauses(), 0.5);
            case P90 -> quantile(run.pauses(), 0.9);
            case P99 -> quantile(run.pauses(), 0.99);
            case P999 -> quantile(run.pauses(), 0.999);
            case MAX -> quantile(run.pauses(), 1);
            case MEAN -> mean(run.pauses());
            case PAUSED -> run.pausedShare();
            case FREQUENCY -> Summary.of(run).figures().totals.pauseCount.per(1_000_000_000);
            case ALLOCATION -> run.heap().allocatedBytesPerSecond();
            case PROMOTION -> run.heap().promotedBytesPerSecond();
            case HEAP -> quantile(run.heap().afterCollectionBytes(), 0.5);
            case STOP ->
                run.cost().longestStop().stream()
                        .mapToDouble(Cost.LongStop::durationNanos)
                        .findFirst();
            case STALLED -> run.cost().stalledShare();
            case GC_CPU -> run.cost().cpuCores();
        };
    }

    private static OptionalDouble mean(Optional<Distribution> values) {
        return values.isPresent() && values.get().count() > 0
                ? OptionalDouble.of((double) values.get().sum() / values.get().count())
                : OptionalDouble.empty();
    }

    private static OptionalDouble quantile(Optional<Distribution> values, double level) {
        return values.isPresent() && values.get().count() > 0
                ? OptionalDouble.of((double) values.get().quantile(level))
                : OptionalDouble.empty();
    }
}
