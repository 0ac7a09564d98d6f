package org.pauselens.launcher.engine.events;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Secrets;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.engine.inputs.InputRouter;
import org.pauselens.launcher.engine.inputs.Progress;
import org.pauselens.launcher.engine.providers.Abort;
import org.pauselens.launcher.engine.providers.ContextLoader;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.request.Address;
import org.pauselens.launcher.engine.request.StatedFacts;
import org.pauselens.launcher.engine.request.Window;
import org.pauselens.launcher.engine.runs.ActiveRuns;
import org.pauselens.launcher.engine.runs.ResultCollector;
import org.pauselens.launcher.engine.runs.RunPipeline;

/** The host, as one thread of a source sees it. A run's events go through the window and the batcher to its pipeline. */
public final class SourceHost implements SourceContext {
    /** What all the sources of a reading share. */
    public record Shared(
            LeasedProviders providers,
            Function<SourceContext, InputRouter> routers,
            Window window,
            StatedFacts stated,
            ActiveRuns runs,
            Progress progress,
            Consumer<Closeable> closeAtEnd) {}

    private final Shared shared;
    private final ResultCollector results;
    private final boolean mayUseThreads;
    private final @Nullable Source source;
    private final EventBatcher batcher;
    private final UnaryOperator<RunListener> relay;
    private final List<StartedRun> unfinished = new ArrayList<>();

    public SourceHost(Shared shared, ResultCollector results, boolean mayUseThreads) {
        this(shared, results, mayUseThreads, null, new EventBatcher(shared.runs, false), UnaryOperator.identity());
    }

    private SourceHost(
            Shared shared,
            ResultCollector results,
            boolean mayUseThreads,
            @Nullable Source source,
            EventBatcher batcher,
            UnaryOperator<RunListener> relay) {
        this.shared = shared;
        this.results = results;
        this.mayUseThreads = mayUseThreads;
        this.source = source;
        this.batcher = batcher;
        this.relay = relay;
    }

    /** A host like this one, whose runs pass through a relay and end in the given collector. */
    SourceHost through(UnaryOperator<RunListener> other, ResultCollector collector, boolean withThreads) {
        return new SourceHost(
                shared, collector, mayUseThreads && withThreads, null, new EventBatcher(shared.runs, false), other);
    }

    boolean readsProfiles(Source reader) {
        return shared.providers.calls().ask(reader, reader::readsProfiles).orElse(false);
    }

    void call(Source reader, Runnable work) {
        shared.providers.calls().doingIo().tell(reader, work::run);
    }

    ResultCollector results() {
        return results;
    }

    /** Finds the source for each input, and reads nothing yet. */
    public Map<Source, List<Input>> route(List<Input> inputs) throws IOException {
        return shared.routers.apply(this).route(inputs);
    }

    public void readRouted(Map<Source, List<Input>> routes) {
        routes.forEach((reader, inputs) -> {
            boolean neverStalls = inputs.stream().allMatch(input -> input.isReopenable() && !input.isLive());
            readWith(reader, own -> reader.read(List.copyOf(inputs), own), neverStalls);
        });
    }

    /** Has the source of an address such as {@code pid:123} read from it. */
    public void connect(Address address) {
        LeasedProviders providers = shared.providers;
        Source reader = providers
                .claiming(Source.class, Source::schemes, address.scheme())
                .orElse(null);
        if (reader != null) {
            readWith(reader, own -> reader.connect(address.scheme(), address.target(), own), false);
        } else if (providers.failures().isEmpty()) {
            Set<String> known = providers.claimed(Source.class, Source::schemes);
            providers.unknown("address", address.text(), "begin it with one of " + known + " and a colon");
        } else {
            providers.missing("address", address.text());
        }
    }

    /** Lets a source, or with none the caller's own code, read with a context of its own. If a source fails, its runs end with what they have. */
    public void readWith(@Nullable Source reader, Part part, boolean neverStalls) {
        try (EventBatcher ownBatcher = new EventBatcher(shared.runs, mayUseThreads && neverStalls)) {
            SourceHost own = new SourceHost(shared, results, mayUseThreads, reader, ownBatcher, relay);
            List<Failure> failures = new ArrayList<>();
            if (reader == null) {
                Abort.onFailureOf(() -> part.read(own));
            } else {
                shared.providers.calls().doingIo().notifying(failures::add).tell(reader, () -> part.read(own));
            }
            List.copyOf(own.unfinished).forEach(run -> run.endEarly(failures));
        }
    }

    @Override
    public RunListener startRun(Run run) {
        StartedRun started = new StartedRun(Objects.requireNonNull(run, "run"));
        unfinished.add(started);
        return relay.apply(started);
    }

    @Override
    public void warn(String message) {
        results.warn(Objects.requireNonNull(message, "message"));
    }

    @Override
    public void warnIncomplete(String message) {
        results.warnIncomplete(Objects.requireNonNull(message, "message"));
    }

    @Override
    public boolean isCancelled() {
        return shared.progress.isCancelled();
    }

    @Override
    public void read(Input input) throws IOException {
        readRouted(route(List.of(input)));
    }

    @Override
    public void readWithProfile(Input log, Input recording) throws IOException {
        through(next -> new ProfileAppender(next, this, recording), results, true)
                .read(log);
    }

    @Override
    public void readEach(List<Part> parts) throws IOException {
        if (!mayUseThreads || parts.size() < 2) {
            SourceContext.super.readEach(parts);
            return;
        }
        int threads = Math.min(parts.size(), Runtime.getRuntime().availableProcessors());
        try (OrderedTasks<ResultCollector> readers = new OrderedTasks<>(threads, "pauselens-reader", results::addAll)) {
            try {
                parts.forEach(part -> readers.submit(() -> readApart(part)));
                readers.awaitAllBut(0);
            } catch (RuntimeException | Error e) {
                shared.progress.cancel(); // Before the others are waited for.
                throw e;
            }
        }
    }

    private ResultCollector readApart(Part part) {
        ResultCollector own = results.forOnePart();
        through(relay, own, false).readWith(source, part, false);
        return own;
    }

    @Override
    public void closeAtEnd(Closeable resource) {
        ContextLoader ofCaller = ContextLoader.current();
        shared.closeAtEnd.accept(() -> ofCaller.run(resource::close));
    }

    @Override
    public void advance(long bytes) {
        shared.progress.advance(bytes);
    }

    /** Checks what a source gives, and remembers enough of the run to end it for a source that did not. */
    private final class StartedRun extends EventFunnel {
        private final RunListener next;
        private @Nullable RunPipeline pipeline;
        private Run run;

        StartedRun(Run described) {
            run = shared.stated.addedTo(described);
            next = shared.window.isWhole()
                    ? start(run)
                    : new WindowFilter(shared.window, run, this::start, results::warnIncomplete);
        }

        private RunListener start(Run described) {
            RunPipeline started = shared.runs.start(described);
            pipeline = started;
            return batcher.listenerFor(started, results);
        }

        @Override
        public void onEvent(Event event) {
            next.onEvent(Objects.requireNonNull(event, "event"));
        }

        @Override
        public void onWarning(String message) {
            next.onWarning(Secrets.withheldFrom(Objects.requireNonNull(message, "message")));
        }

        @Override
        public void onIncomplete(String reason) {
            next.onIncomplete(Secrets.withheldFrom(Objects.requireNonNull(reason, "reason")));
        }

        @Override
        public void onUpdate(Run updated) {
            run = shared.stated.addedTo(Objects.requireNonNull(updated, "run"));
            next.onUpdate(run);
        }

        @Override
        public void onEnd(Run last) {
            run = shared.stated.addedTo(Objects.requireNonNull(last, "run"));
            shared.stated
                    .contradiction(last)
                    .ifPresent(how -> onWarning(
                            "the JVM arguments that were given are left out, as they are not this JVM's: " + how));
            unfinished.remove(this);
            next.onEnd(run);
        }

        void endEarly(List<Failure> failures) {
            if (pipeline != null && !failures.isEmpty()) {
                pipeline.addFailures(failures);
                onIncomplete("its source failed, so the rest of the run is missing");
            }
            onEnd(run);
        }
    }
}
