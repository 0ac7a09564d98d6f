package org.pauselens.tuning.forecast;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.api.advice.Estimate;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.tuning.liveset.CollectorFamily;
import org.pauselens.tuning.liveset.LiveBytes;
import org.pauselens.tuning.work.CycleTally;
import org.pauselens.tuning.work.RunRecord;
import org.pauselens.tuning.work.WorkSlice;
import org.pauselens.tuning.work.WorkTrace;

/** Forecasts one run's work in heaps of other sizes, or says why no honest forecast exists. */
public final class Forecaster {
    /** Below this many live sets, a collector does little else than collect. */
    private static final double LEAST_MULTIPLE = 1.2;

    private static final double TIGHT_MULTIPLE = 2;
    private static final int LEAST_COLLECTIONS = 3;
    private static final long DEFAULT_GOAL_NANOS = 200_000_000;

    private final RunRecord record;
    private final RunSummary summary;
    private final LiveBytes live;
    private final CollectorFamily family;
    private final HeapLayout layout;

    public Forecaster(RunRecord record, RunSummary summary, LiveBytes live) {
        this.record = record;
        this.summary = summary;
        this.live = live;
        family = CollectorFamily.of(summary.run());
        layout = HeapLayout.of(summary, record.trace());
    }

    /** The sizes that the run had. */
    public HeapLayout layout() {
        return layout;
    }

    /** The forecast for other sizes. It has no figures if none would be honest. */
    public Forecast forecast(HeapLayout other) {
        OptionalLong heapBytes = OptionalLong.of(other.heapBytes());
        Optional<String> refusal = lackOfData().or(() -> objection(other));
        if (refusal.isPresent()) {
            return Forecast.of(heapBytes, "No forecast: " + refusal.get());
        }
        Forecast forecast = Forecast.of(heapBytes, String.join(" ", doubts(other)));
        return family == CollectorFamily.CONCURRENT ? withCycles(forecast, other) : withReplay(forecast, other);
    }

    /** The share of the collections that would be full ones that nobody asked for; absent without a forecast. */
    public OptionalDouble fullShare(HeapLayout other) {
        if (lackOfData().isPresent()) {
            return OptionalDouble.empty();
        }
        Outlook outlook = replay(other);
        return OptionalDouble.of(outlook.fulls() / outlook.collections());
    }

    private Optional<String> lackOfData() {
        if (!summary.run().isHotSpot()) {
            return Optional.of("only HotSpot's collectors have a model.");
        }
        if (family == CollectorFamily.OTHER) {
            return Optional.of(summary.run()
                    .collector()
                    .map(name -> "there is no model of the collector " + name + ".")
                    .orElse("the input does not name the collector."));
        }
        if (layout.heapBytes() == 0) {
            return Optional.of("the input does not give the heap's size.");
        }
        boolean isConcurrent = family == CollectorFamily.CONCURRENT;
        WorkSlice whole = record.trace().whole();
        if ((isConcurrent ? record.cycles().cycles() : whole.collections()) < LEAST_COLLECTIONS) {
            return Optional.of("the run has under " + LEAST_COLLECTIONS + " collections with sizes.");
        }
        return isConcurrent || whole.plainAllocatedBytes() > 0
                ? Optional.empty()
                : Optional.of("the run has no young collection to show what survives.");
    }

    private Optional<String> objection(HeapLayout other) {
        if (record.pressure().endedExhausted()) {
            return Optional.of(
                    "the run ended with its heap exhausted, so its work and its live set are not known in full.");
        }
        boolean isShrink = other.heapBytes()
                < Math.min(layout.heapBytes(), summary.heap().maxCapacityBytes().orElse(Long.MAX_VALUE));
        if (isShrink && live.isUpperBound() && other.heapBytes() < TIGHT_MULTIPLE * live.most()) {
            return Optional.of("only a limit to the live set is known, " + Amounts.size(live.most())
                    + ". Run jcmd PID GC.run at peak load to measure it.");
        }
        if (isShrink && other.heapBytes() < LEAST_MULTIPLE * live.peak()) {
            return Optional.of("about " + Amounts.size(live.peak())
                    + " is live, so the program would run out of memory or do little but collect.");
        }
        if (other.youngBytes() > 0.9 * other.heapBytes() && !other.isSameAs(layout)) {
            return Optional.of("the young generation is fixed at " + Amounts.size(other.youngBytes())
                    + ", which leaves no room for the old one.");
        }
        return Optional.empty();
    }

    private List<String> doubts(HeapLayout other) {
        List<String> doubts = new ArrayList<>();
        if (isTight(other)) {
            doubts.add("The heap is under twice the live set, so the cost may be far higher.");
        } else if (other.heapBytes() < Math.min(layout.heapBytes(), live.most())) {
            doubts.add("Few collections showed the live set, and it may reach " + Amounts.size(live.most()) + ".");
        }
        if (other.youngBytes() > 0 && other.youngBytes() == layout.youngBytes()) {
            doubts.add("The young generation is taken to stay at " + Amounts.size(other.youngBytes()) + ".");
        }
        if (!other.startsFull() && other.heapBytes() > layout.heapBytes() && family != CollectorFamily.CONCURRENT) {
            doubts.add("The heap starts smaller, and the JVM may not grow it that far.");
        }
        if (!summary.coverage().isComplete()) {
            doubts.add("It covers only the part of the run that the input holds.");
        }
        if (family == CollectorFamily.CONCURRENT) {
            doubts.add("Stalls, pacing and degenerated cycles cannot be forecast: measure them.");
        }
        return doubts;
    }

    private boolean isTight(HeapLayout other) {
        return !live.isUpperBound() && other.heapBytes() < TIGHT_MULTIPLE * live.peak();
    }

    private Outlook replay(HeapLayout other) {
        long goalNanos = summary.run().pauseGoalNanos().orElse(DEFAULT_GOAL_NANOS);
        WorkTrace trace = record.trace();
        ReplayBasis basis = new ReplayBasis(family, layout, live, trace, new Survival(trace), goalNanos);
        return new ReplayForecast(basis, record.pressure()).of(other, pausedNanos());
    }

    private long pausedNanos() {
        return summary.pauses().map(Distribution::sum).orElse(0L);
    }

    private Forecast withReplay(Forecast forecast, HeapLayout other) {
        Outlook outlook = replay(other);
        if (outlook.collections() < 0.5) {
            return forecast.withCollections(
                    Estimate.of(0, 0, 1)); // Whether there is one decides all of the pause time.
        }
        boolean isSurvivalHidden = new Survival(record.trace()).knownShare() < 0.25;
        double doubt = (isTight(other) ? 1.5 : 1) * (isSurvivalHidden ? 1.5 : 1) * (other.startsFull() ? 1 : 1.25);
        long requested = record.trace().requested().count();
        long fulls = Math.round(outlook.fulls());
        return forecast.withCollections(
                        around(outlook.collections(), doubt * (family == CollectorFamily.SERIAL ? 1.25 : 1.6)))
                .withFullCollections(Estimate.of(
                        requested + (family.reliesOnFulls() ? fulls / 2 : fulls / 8),
                        requested + fulls,
                        requested + Math.max(fulls, Math.round(outlook.mostFulls()) + (isTight(other) ? 1 : 0))))
                .withTotalPauseNanos(around(outlook.pauseNanos(), doubt * 2));
    }

    /** A cycle frees what was allocated in the room beside the live set, so cycles go with the inverse of that room. */
    private Forecast withCycles(Forecast forecast, HeapLayout other) {
        CycleTally cycles = record.cycles();
        double roomThenBytes = Math.max(0.05 * layout.heapBytes(), (double) (layout.heapBytes() - live.usual()));
        double roomBytes = Math.max(0.05 * other.heapBytes(), (double) (other.heapBytes() - live.usual()));
        double count =
                (double) cycles.unforced() + (double) (cycles.cycles() - cycles.unforced()) * roomThenBytes / roomBytes;
        if (roomBytes < roomThenBytes) {
            count = Math.max(count, (double) summary.heap().allocatedBytes().orElse(0) / roomBytes);
        }
        Forecast counted = forecast.withCollections(around(count, 2));
        boolean mayDegenerate =
                record.pressure().failures().count() + record.pressure().fulls().count() > 0;
        return mayDegenerate || summary.pauses().isEmpty()
                ? counted
                : counted.withTotalPauseNanos(around((double) pausedNanos() * count / (double) cycles.cycles(), 2.5));
    }

    private static Estimate around(double expected, double factor) {
        return Estimate.of((long) (expected / factor), Math.round(expected), (long) Math.ceil(expected * factor));
    }
}
