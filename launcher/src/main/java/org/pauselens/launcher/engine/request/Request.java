package org.pauselens.launcher.engine.request;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SourceContext;

/** What one reading should do. The sink and sequence are names until a lease resolves them. */
public record Request(
        List<Input> inputs,
        List<Address> addresses,
        List<SourceContext.Part> producers,
        String sequence,
        List<SinkChoice> sinks,
        List<Function<Run, RunListener>> listeners,
        boolean withRules,
        Set<String> skippedRules,
        OptionalLong goalNanos,
        Map<String, String> thresholds,
        List<Long> whatIfHeapBytes,
        StatedFacts stated,
        Window window,
        boolean merge,
        boolean followPlugins,
        List<Path> outputs,
        boolean force,
        Consumer<String> messages) {

    public static final String DEFAULT_SEQUENCE = "loglinear";

    /** A sink by name or, if {@code instance} is there, as an object. */
    public record SinkChoice(String name, @Nullable PhaseTimeSink instance, Options options) {
        /** The file that the usual option names. */
        public Optional<Path> file() {
            try {
                return options.get("file").map(Path::of);
            } catch (InvalidPathException e) {
                return Optional.empty(); // The sink will say what is wrong with it.
            }
        }
    }

    /** A reading of other inputs that only learns which runs they hold. */
    public Request survey(List<Input> others) {
        return new Request(
                others,
                List.of(),
                List.of(),
                DEFAULT_SEQUENCE,
                List.of(),
                List.of(),
                false,
                Set.of(),
                OptionalLong.empty(),
                Map.of(),
                List.of(),
                stated,
                new Window(null, null),
                false,
                false,
                outputs,
                force,
                messages);
    }

    /** Whether sinks or listeners get the events. They are promised one call at a time, on one thread. */
    public boolean isObserved() {
        return !sinks.isEmpty() || !listeners.isEmpty();
    }
}
