package org.pauselens.api.advice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;

/**
 * A run's settings by the names of their flags, such as {@code MaxHeapSize}: the value of each, and whether the user
 * chose it. Immutable.
 *
 * @since 1.1
 */
public final class JvmSettings {
    /** The flag that selects each of HotSpot's collectors, by the {@linkplain Names.Collector collector's name}. */
    public static final Map<String, String> COLLECTOR_FLAGS = Map.of(
            Names.Collector.G1, "UseG1GC",
            Names.Collector.PARALLEL, "UseParallelGC",
            Names.Collector.SERIAL, "UseSerialGC",
            Names.Collector.CMS, "UseConcMarkSweepGC",
            Names.Collector.ZGC, "UseZGC",
            Names.Collector.SHENANDOAH, "UseShenandoahGC",
            Names.Collector.EPSILON, "UseEpsilonGC");

    private final Run run;
    private final Map<String, String> values = new HashMap<>();

    /** What the JVM says of itself overrides its arguments, as it rounds and corrects them. */
    private JvmSettings(Run run) {
        this.run = run;
        values.putAll(run.flags());
        run.arguments().orElse(List.of()).forEach(argument -> values.putAll(JvmArguments.flagsSetBy(argument)));
        run.maxHeapBytes().ifPresent(bytes -> put("MaxHeapSize", bytes));
        run.initialHeapBytes().ifPresent(bytes -> put("InitialHeapSize", bytes));
        run.regionBytes().ifPresent(bytes -> put("G1HeapRegionSize", bytes));
        run.parallelWorkers().ifPresent(count -> put("ParallelGCThreads", count));
        run.concurrentWorkers().ifPresent(count -> put("ConcGCThreads", count));
        run.compressedOops().ifPresent(on -> put("UseCompressedOops", on));
        run.collector().map(COLLECTOR_FLAGS::get).ifPresent(flag -> put(flag, true));
        if (isOn("UseZGC")) {
            run.generational().ifPresent(on -> put("ZGenerational", on));
        }
    }

    private void put(String flag, Object value) {
        values.put(flag, value.toString());
    }

    /** {@return the settings that a run's input gives} */
    public static JvmSettings of(Run run) {
        return new JvmSettings(run);
    }

    /** {@return a flag's value, if the input gives it} A size is in bytes, and a switch is "true" or "false". */
    public Optional<String> value(String flag) {
        return Optional.ofNullable(values.get(flag));
    }

    /** {@return a flag's value, if the input gives it and it is a whole number} */
    public OptionalLong number(String flag) {
        return JvmArguments.number(values.getOrDefault(flag, ""));
    }

    /** {@return whether the input shows that a switch is on} */
    public boolean isOn(String flag) {
        return "true".equals(values.get(flag));
    }

    /** {@return whether the input shows that a switch is off} */
    public boolean isOff(String flag) {
        return "false".equals(values.get(flag));
    }

    /** {@return the user's arguments that set any of these flags, as they were typed and in their order} */
    public List<String> argumentsFor(String... flags) {
        return run.arguments().orElse(List.of()).stream()
                .filter(argument ->
                        !Collections.disjoint(JvmArguments.flagsSetBy(argument).keySet(), List.of(flags)))
                .toList();
    }

    /** {@return whether the input shows that the user set any of these flags} */
    public boolean isChosen(String... flags) {
        return !argumentsFor(flags).isEmpty();
    }

    /** {@return whether the input shows that the user set none of these flags} Most logs show neither. */
    public boolean isLeftToJvm(String... flags) {
        return run.arguments().isPresent() && !isChosen(flags);
    }

    /** {@return the memory that the process may use: the run's, or a lower <code>MaxRAM</code> that the user set} */
    public OptionalLong memoryLimitBytes() {
        OptionalLong stated = isChosen("MaxRAM") ? number("MaxRAM") : OptionalLong.empty();
        return LongStream.concat(run.memoryBytes().stream(), stated.stream()).min();
    }

    /** {@return an action that sets the maximum heap} A heap that started at its maximum goes on doing so. */
    public Action resizeHeap(String text, long bytes) {
        long initialBytes = number("InitialHeapSize").orElse(0);
        boolean isFixed = initialBytes >= Math.min(bytes, number("MaxHeapSize").orElse(Long.MAX_VALUE));
        String size = JvmArguments.size(bytes);
        return Action.of(text)
                .adding(isFixed ? List.of("-Xms" + size, "-Xmx" + size) : List.of("-Xmx" + size))
                .removing(argumentsFor("MaxRAMPercentage", "MaxRAMFraction"));
    }

    /**
     * {@return an action that changes the collector} It takes away the sizes that were chosen for the old one.
     *
     * @param collector one of {@link Names.Collector}
     * @throws IllegalArgumentException if it is none of those
     */
    public Action changeCollector(String text, String collector) {
        String flag = COLLECTOR_FLAGS.get(collector);
        if (flag == null) {
            throw new IllegalArgumentException("no flag selects the collector " + collector);
        }
        List<String> remove = new ArrayList<>(argumentsFor(
                "UseParNewGC", "UseParallelOldGC", "CMSIncrementalMode", "NewSize", "MaxNewSize", "NewRatio"));
        run.collector().map(COLLECTOR_FLAGS::get).ifPresent(present -> remove.add(0, "-XX:+" + present));
        return Action.of(text).adding("-XX:+" + flag).removing(remove);
    }
}
