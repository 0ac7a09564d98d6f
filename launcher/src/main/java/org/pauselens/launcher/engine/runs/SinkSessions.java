package org.pauselens.launcher.engine.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.SinkContext;
import org.pauselens.launcher.engine.providers.Abort;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.providers.LentProvider;
import org.pauselens.launcher.engine.providers.ProviderCalls;
import org.pauselens.launcher.engine.providers.ProviderFanout;
import org.pauselens.launcher.engine.request.Request;

/** The sinks of one reading. One lock keeps their calls apart, so that any thread can close them. */
public final class SinkSessions {
    private final LeasedProviders providers;
    private final ProviderCalls calls;
    private final Consumer<String> messages;
    private final List<Request.SinkChoice> chosen = new ArrayList<>();
    private final List<Request.SinkChoice> awaited = new ArrayList<>();
    private final List<Open> open = new ArrayList<>();
    private final ProviderFanout<RunListener> listeners;
    private @Nullable Run run;
    private volatile boolean closed;

    /** One use of a sink; the same sink may be chosen twice. */
    private record Open(PhaseTimeSink sink, PhaseTimeSink.Session session) {}

    private record Context(PhaseTimeSink sink, Options options, LeasedProviders leased, Consumer<String> messages)
            implements SinkContext {
        @Override
        public <T extends Provider> List<T> providers(Class<T> service) {
            return leased.all(service).stream()
                    .map(provider -> LentProvider.to(sink, service, provider, leased.calls()))
                    .toList();
        }

        @Override
        public void inform(String message) {
            messages.accept(message);
        }

        @Override
        public void failed(Provider provider, Throwable cause) {
            leased.calls().failed(LentProvider.original(provider), cause);
        }
    }

    public SinkSessions(Request request, LeasedProviders providers) {
        this.providers = providers;
        calls = providers.calls().doingIo();
        listeners = new ProviderFanout<>(calls);
        messages = request.messages();
        for (Request.SinkChoice choice : request.sinks()) {
            if (choice.instance() != null) {
                chosen.add(choice);
            } else if (request.followPlugins() && find(choice, providers.all(PhaseTimeSink.class)) == null) {
                messages.accept("there is no sink '" + choice.name() + "' yet; it starts when a plugin brings it");
                awaited.add(choice);
            } else {
                providers
                        .named(PhaseTimeSink.class, "sink", choice.name())
                        .ifPresent(sink -> chosen.add(new Request.SinkChoice(choice.name(), sink, choice.options())));
            }
        }
    }

    private static @Nullable PhaseTimeSink find(Request.SinkChoice choice, List<PhaseTimeSink> sinks) {
        return sinks.stream()
                .filter(sink -> ProviderCalls.nameOf(sink).equals(choice.name()))
                .findFirst()
                .orElse(null);
    }

    public synchronized void open() {
        for (Request.SinkChoice choice : chosen) {
            open(Objects.requireNonNull(choice.instance()), choice.options());
        }
    }

    private void open(PhaseTimeSink sink, Options options) {
        if (closed) {
            return;
        }
        calls.ask(sink, () -> {
                    try {
                        return sink.open(new Context(sink, options, providers, messages));
                    } catch (OptionException e) {
                        throw new OptionException("sink " + sink.name() + ": " + e.getMessage());
                    }
                })
                .ifPresent(session -> {
                    Open use = new Open(sink, session);
                    open.add(use);
                    if (run != null) {
                        start(use, run);
                    }
                });
    }

    /** Opens those of the offered sinks that the user named before they were installed, and says if there were any. */
    synchronized boolean takeUp(List<PhaseTimeSink> offered) {
        return awaited.removeIf(choice -> {
            PhaseTimeSink sink = find(choice, offered);
            if (sink != null) {
                open(sink, choice.options());
            }
            return sink != null;
        });
    }

    synchronized void startRun(Run started) {
        if (run != null && !open.isEmpty()) {
            throw new Abort(new InputException(started.name() + ": holds the lines of several JVMs at once, and a sink"
                    + " takes one run at a time; split it by JVM first"));
        }
        run = started;
        List.copyOf(open).forEach(use -> start(use, started));
    }

    private void start(Open use, Run started) {
        listeners.add(use.sink, () -> use.session.startRun(started), () -> close(use));
    }

    synchronized void describe(Run updated) {
        run = updated;
    }

    synchronized void tell(Consumer<RunListener> call) {
        listeners.tell(call);
    }

    synchronized void endRun() {
        run = null;
        listeners.retainOnly(List.of());
    }

    public void forbidFinishing() {
        closed = true;
    }

    public synchronized void finish() {
        for (Open use : List.copyOf(open)) {
            if (closed) {
                return;
            }
            if (!calls.tell(use.sink, use.session::finish)) {
                close(use);
            }
        }
        for (Request.SinkChoice choice : awaited) {
            providers.missing("sink", choice.name());
        }
    }

    public synchronized void close() {
        closed = true;
        endRun();
        List.copyOf(open).forEach(this::close);
    }

    private void close(Open use) {
        open.removeIf(other -> other.session == use.session);
        providers.calls().withoutLimit().tell(use.sink, use.session::close);
    }
}
