package org.pauselens.launcher.engine.request;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Run;

/** What the user says of the JVMs, beside what their inputs say. */
public record StatedFacts(Optional<List<String>> arguments, OptionalLong memoryLimitBytes) {
    public Run addedTo(Run run) {
        if (arguments.isEmpty() && memoryLimitBytes.isEmpty()) {
            return run;
        }
        Run.Builder more = run.toBuilder();
        memoryLimitBytes.ifPresent(more::memoryBytes);
        arguments.ifPresent(more::arguments);
        // Before JDK 17, a log does not always give the heap's bounds.
        JvmSettings settings = JvmSettings.of(more.build());
        settings.number("MaxHeapSize").ifPresent(more::maxHeapBytes);
        settings.number("InitialHeapSize").ifPresent(more::initialHeapBytes);
        Map<String, String> flags = new LinkedHashMap<>(run.flags());
        arguments.orElse(List.of()).forEach(argument -> flags.putAll(JvmArguments.flagsSetBy(argument)));
        return more.flags(flags).build();
    }
}
