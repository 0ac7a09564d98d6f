package org.pauselens.live.prometheus;

import java.util.List;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;

/** The heap and its survivors, as the latest collection left them. */
final class HeapMetrics {
    private static final int OLDEST_AGE = 15;

    private final MetricFamily before;
    private final MetricFamily after;
    private final MetricFamily capacity;
    private final MetricFamily limit;
    private final MetricFamily spaces;
    private final MetricFamily ages;
    private final MetricFamily threshold;

    HeapMetrics(MetricRegistry registry) {
        before = registry.gauge("heap_before_bytes", "Heap in use before the latest collection.", 1);
        after = registry.gauge("heap_after_bytes", "Heap in use after the latest collection.", 1);
        capacity = registry.gauge("heap_capacity_bytes", "Size of the heap after the latest collection.", 1);
        limit = registry.gauge("heap_max_bytes", "Greatest size that the heap may have.", 1);
        spaces = registry.gauge(
                "space_after_bytes",
                "Use of a space after the latest pause that named it.",
                RunMetrics.MOST_NAMES,
                "space");
        ages = registry.gauge(
                "survivor_bytes", "Survivors of each age after the latest young collection.", OLDEST_AGE, "age");
        threshold = registry.gauge("tenuring_threshold", "The age at which survivors are promoted.", 1);
    }

    void describe(Run run) {
        run.maxHeapBytes().ifPresent(bytes -> limit.of().set((double) bytes));
    }

    void add(Pause pause) {
        pause.heap().ifPresent(this::collected);
        pause.spaces().forEach((name, space) -> spaces.of(name).set((double) space.afterBytes()));
        pause.ages().ifPresent(table -> {
            table.threshold().ifPresent(age -> threshold.of().set(age));
            table.bytesByAge().ifPresent(this::setAges);
        });
    }

    void collected(Occupancy heap) {
        before.of().set((double) heap.beforeBytes());
        after.of().set((double) heap.afterBytes());
        heap.capacityBytes().ifPresent(bytes -> capacity.of().set((double) bytes));
    }

    private void setAges(List<Long> bytesByAge) {
        for (int age = 1; age <= OLDEST_AGE; age++) {
            ages.of(Integer.toString(age))
                    .set(age < bytesByAge.size() ? bytesByAge.get(age).doubleValue() : 0);
        }
    }
}
