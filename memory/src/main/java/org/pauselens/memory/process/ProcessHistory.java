package org.pauselens.memory.process;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.OldObject;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.TracedCall;
import org.pauselens.memory.bounded.CoarseSeries;

/** The gauges of one process over time, and the code that takes its memory outside the heap. */
final class ProcessHistory implements RunListener {
    private static final int MOST_POINTS = 512;
    private static final long MARGIN_NANOS = 1_100_000_000;

    private final Map<Gauge, CoarseSeries> series = new EnumMap<>(Gauge.class);
    private final Map<Gauge, Long> peaks = new EnumMap<>(Gauge.class);
    private final NativeSites sites = new NativeSites();

    @Override
    public void onGaugeReading(GaugeReading reading) {
        series(reading.gauge()).add(reading.time(), reading.value());
        peaks.merge(reading.gauge(), reading.value(), Math::max);
    }

    @Override
    public void onAllocationSample(AllocationSample sample) {
        sites.onAllocationSample(sample);
    }

    @Override
    public void onOldObject(OldObject object) {
        sites.onOldObject(object);
    }

    @Override
    public void onTracedCall(TracedCall call) {
        sites.onTracedCall(call);
    }

    CoarseSeries series(Gauge gauge) {
        return series.computeIfAbsent(gauge, unused -> CoarseSeries.ofLatest(MOST_POINTS));
    }

    OptionalLong peak(Gauge gauge) {
        return peaks.containsKey(gauge) ? OptionalLong.of(peaks.get(gauge)) : OptionalLong.empty();
    }

    NativeSites sites() {
        return sites;
    }

    /** A gauge at a moment, unless that lies outside its readings. */
    OptionalLong at(Gauge gauge, long nanos) {
        return series(gauge).covers(nanos, MARGIN_NANOS) ? series(gauge).valueAt(nanos) : OptionalLong.empty();
    }

    /** The heap is read at each collection, and seldom changes its size in between. */
    OptionalLong heapAt(long nanos, Run run) {
        OptionalLong nearest = series(Gauge.HEAP_BYTES).valueAt(nanos);
        return nearest.isEmpty() ? run.initialHeapBytes() : nearest;
    }

    /**
     * What is resident beyond the known parts. It is negative while some of the heap has never been used. Direct buffers can
     * change fast, so it is left out where they were not read.
     */
    List<CoarseSeries.Point> rest(Run run) {
        return series(Gauge.RESIDENT_BYTES).points().stream()
                .filter(resident -> at(Gauge.DIRECT_BYTES, resident.nanos()).isPresent())
                .flatMap(resident -> heapAt(resident.nanos(), run).stream()
                        .mapToObj(heapBytes -> new CoarseSeries.Point(
                                resident.time(), resident.value() - heapBytes - besideHeapAt(resident.nanos()))))
                .toList();
    }

    private long besideHeapAt(long nanos) {
        return Stream.of(Gauge.DIRECT_BYTES, Gauge.METASPACE_BYTES, Gauge.STACK_BYTES, Gauge.CODE_BYTES)
                .mapToLong(gauge -> series(gauge).valueAt(nanos).orElse(0))
                .sum();
    }
}
