package org.pauselens.live.prometheus;

import java.util.ArrayList;
import java.util.List;

/** All metrics, in the order in which they were declared. */
final class Registry {
    private final List<Family> families = new ArrayList<>();
    private final List<Family> gauges = new ArrayList<>();

    Family counter(String name, String help, int mostSeries, String... labels) {
        return add(new Family(name, Family.Type.COUNTER, help, mostSeries, labels));
    }

    Family gauge(String name, String help, int mostSeries, String... labels) {
        Family gauge = add(new Family(name, Family.Type.GAUGE, help, mostSeries, labels));
        gauges.add(gauge);
        return gauge;
    }

    Family histogram(String name, String help, int mostSeries, String... labels) {
        return add(new Family(name, Family.Type.HISTOGRAM, help, mostSeries, labels));
    }

    private Family add(Family family) {
        families.add(family);
        return family;
    }

    void clearGauges() {
        gauges.forEach(Family::clear);
    }

    String text() {
        StringBuilder text = new StringBuilder();
        families.forEach(family -> family.writeTo(text));
        return text.toString();
    }
}
