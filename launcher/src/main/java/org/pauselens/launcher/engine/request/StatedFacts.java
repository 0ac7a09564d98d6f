package org.pauselens.launcher.engine.request;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;

/** What the user says of the JVMs, beside what their inputs say. */
public record StatedFacts(Optional<List<String>> arguments, OptionalLong memoryLimitBytes) {
    private static final long MOST_ROUNDING_BYTES = 32 << 20;

    public Run addedTo(Run run) {
        if (arguments.isEmpty() && memoryLimitBytes.isEmpty()) {
            return run;
        }
        Run.Builder more = run.toBuilder();
        memoryLimitBytes.ifPresent(more::memoryBytes);
        if (contradiction(run).isPresent()) {
            return more.build();
        }
        arguments.ifPresent(more::arguments);
        // Before JDK 17, a log does not always give the heap's bounds.
        JvmSettings settings = JvmSettings.of(more.build());
        settings.number("MaxHeapSize").ifPresent(more::maxHeapBytes);
        settings.number("InitialHeapSize").ifPresent(more::initialHeapBytes);
        Map<String, String> flags = new LinkedHashMap<>(run.flags());
        arguments.orElse(List.of()).forEach(argument -> flags.putAll(JvmArguments.flagsSetBy(argument)));
        return more.flags(flags).build();
    }

    /** How the input shows that the arguments are another JVM's, if it does. They are then left out. */
    public Optional<String> contradiction(Run run) {
        JvmSettings stated = JvmSettings.of(
                Run.builder("").arguments(arguments.orElse(List.of())).build());
        long heapBytes = stated.number("MaxHeapSize").orElse(0);
        long loggedBytes = run.maxHeapBytes().orElse(heapBytes);
        // A JVM rounds its heap up, by as much as a large page or a region.
        if (heapBytes > 0 && (loggedBytes < 0.9 * heapBytes || loggedBytes > 1.1 * heapBytes + MOST_ROUNDING_BYTES)) {
            return Optional.of("its heap is " + Amounts.size(loggedBytes));
        }
        return run.collector()
                .filter(name -> JvmSettings.COLLECTOR_FLAGS.entrySet().stream()
                        .anyMatch(other -> !other.getKey().equals(name) && stated.isOn(other.getValue())))
                .map(name -> "its collector is " + name);
    }
}
