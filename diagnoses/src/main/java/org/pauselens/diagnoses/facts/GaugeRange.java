package org.pauselens.diagnoses.facts;

import java.util.EnumMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;

/** The least and the greatest reading of each gauge. */
public final class GaugeRange {
    private final Map<Gauge, LongSummaryStatistics> readings = new EnumMap<>(Gauge.class);

    public void add(GaugeReading reading) {
        readings.computeIfAbsent(reading.gauge(), unused -> new LongSummaryStatistics())
                .accept(reading.value());
    }

    /** It is 0 without a reading. */
    public long peak(Gauge gauge) {
        LongSummaryStatistics all = readings.get(gauge);
        return all == null ? 0 : all.getMax();
    }

    /** How far a counter went up between its readings. */
    public long rise(Gauge gauge) {
        LongSummaryStatistics all = readings.get(gauge);
        return all == null ? 0 : all.getMax() - all.getMin();
    }
}
