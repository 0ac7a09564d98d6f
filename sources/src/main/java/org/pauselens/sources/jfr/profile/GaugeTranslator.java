package org.pauselens.sources.jfr.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import jdk.jfr.consumer.RecordedClassLoader;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.ProfileEvent;
import org.pauselens.api.event.Timestamp;

/** Reads the process's gauges from the JVM's periodic events. */
final class GaugeTranslator {
    /** The rows of one report are written within this time of each other. */
    private static final long SAME_REPORT_NANOS = 200_000_000;

    private record HeldReading(long atNanos, Gauge gauge, long value) {}

    /** A gauge that the JVM reports in rows, as it does for each class loader. */
    private final class RowSum {
        private final Gauge gauge;
        private final Set<Long> rows = new HashSet<>();
        private long lastNanos;
        private long sum;

        RowSum(Gauge gauge) {
            this.gauge = gauge;
        }

        void add(long atNanos, long row, long value) {
            if (rows.contains(row) || Math.abs(atNanos - lastNanos) > SAME_REPORT_NANOS) {
                close();
            }
            rows.add(row);
            lastNanos = atNanos;
            sum += value;
        }

        void close() {
            if (!rows.isEmpty()) {
                hold(lastNanos, gauge, sum);
            }
            rows.clear();
            sum = 0;
        }
    }

    private final List<HeldReading> held = new ArrayList<>();
    private final RowSum code = new RowSum(Gauge.CODE_BYTES);
    private final RowSum loaders = new RowSum(Gauge.CLASS_LOADERS);

    void accept(String type, RecordedEvent event, long originEpochNanos) {
        LongSupplier at = () -> SampledObject.nanos(event.getStartTime(), originEpochNanos);
        BiConsumer<Gauge, String> read = (gauge, field) -> hold(at.getAsLong(), gauge, value(event, field));
        switch (type) {
            case "ResidentSetSize" -> read.accept(Gauge.RESIDENT_BYTES, "size");
            case "ContainerMemoryUsage" -> read.accept(Gauge.CONTAINER_BYTES, "memoryUsage");
            case "GCHeapSummary" -> read.accept(Gauge.HEAP_BYTES, "heapSpace.committedSize");
            case "MetaspaceSummary" -> read.accept(Gauge.METASPACE_BYTES, "metaspace.committed");
            case "JavaThreadStatistics" -> read.accept(Gauge.THREADS, "activeCount");
            case "DirectBufferStatistics" -> {
                read.accept(Gauge.DIRECT_BYTES, "memoryUsed");
                read.accept(Gauge.DIRECT_LIMIT_BYTES, "maxCapacity");
            }
            case "ContainerCPUThrottling" -> {
                read.accept(Gauge.CPU_PERIODS, "cpuElapsedSlices");
                read.accept(Gauge.THROTTLED_PERIODS, "cpuThrottledSlices");
            }
            case "NativeMemoryUsage" ->
                trackedAs(event.getString("type")).ifPresent(gauge -> read.accept(gauge, "committed"));
            case "ClassLoadingStatistics" ->
                hold(
                        at.getAsLong(),
                        Gauge.CLASSES,
                        value(event, "loadedClassCount") - value(event, "unloadedClassCount"));
            case "CodeCacheStatistics" -> {
                long start = value(event, "startAddress");
                code.add(
                        at.getAsLong(),
                        start,
                        value(event, "reservedTopAddress") - start - value(event, "unallocatedCapacity"));
            }
            case "ClassLoaderStatistics" ->
                loaders.add(at.getAsLong(), value(event, "classLoaderData"), isForReflection(event) ? 0 : 1);
            default -> {}
        }
    }

    private static Optional<Gauge> trackedAs(@Nullable String type) {
        return Optional.ofNullable(
                "Java Heap".equals(type) ? Gauge.HEAP_BYTES : "Thread Stack".equals(type) ? Gauge.STACK_BYTES : null);
    }

    private static boolean isForReflection(RecordedEvent event) {
        RecordedClassLoader loader = event.getValue("classLoader");
        return loader != null
                && loader.getType() != null
                && loader.getType().getName().endsWith(".DelegatingClassLoader");
    }

    private static long value(RecordedEvent event, String field) {
        return event.hasField(field) ? event.getLong(field) : -1;
    }

    /** A negative value is one that the JVM did not know. */
    private void hold(long atNanos, Gauge gauge, long value) {
        if (value >= 0) {
            held.add(new HeldReading(atNanos, gauge, value));
        }
    }

    int size() {
        return held.size();
    }

    void settle() {
        code.close();
        loaders.close();
    }

    void release(LongFunction<Timestamp> clock, Consumer<ProfileEvent> output) {
        held.sort(Comparator.comparingLong(HeldReading::atNanos));
        held.forEach(
                reading -> output.accept(GaugeReading.of(clock.apply(reading.atNanos), reading.gauge, reading.value)));
        held.clear();
    }
}
