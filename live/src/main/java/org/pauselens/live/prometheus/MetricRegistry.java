package org.pauselens.live.prometheus;

import java.util.ArrayList;
import java.util.List;

/** All metrics, in the order in which they were declared. */
final class MetricRegistry {
    private final List<MetricFamily> families = new ArrayList<>();
    private final List<MetricFamily> gauges = new ArrayList<>();

    MetricFamily counter(String name, String help, int mostSeries, String... labels) {
        return add(new MetricFamily(name, MetricFamily.MetricType.COUNTER, help, mostSeries, labels));
    }

    MetricFamily gauge(String name, String help, int mostSeries, String... labels) {
        MetricFamily gauge = add(new MetricFamily(name, MetricFamily.MetricType.GAUGE, help, mostSeries, labels));
        gauges.add(gauge);
        return gauge;
    }

    MetricFamily histogram(String name, String help, int mostSeries, String... labels) {
        return add(new MetricFamily(name, MetricFamily.MetricType.HISTOGRAM, help, mostSeries, labels));
    }

    private MetricFamily add(MetricFamily family) {
        families.add(family);
        return family;
    }

    void clearGauges() {
        gauges.forEach(MetricFamily::clear);
    }

    String text() {
        StringBuilder text = new StringBuilder();
        families.forEach(family -> family.writeTo(text));
        return text.toString();
    }
}
