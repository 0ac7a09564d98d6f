package org.pauselens.launcher.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.Provider;

/** The sinks of one reading. One lock keeps their calls apart, so that any thread can close them. */
final class Sinks {
    private final Providers providers;
    private final Consumer<String> messages;
    private final List<Request.SinkChoice> chosen = new ArrayList<>();
    private final List<Request.SinkChoice> awaited = new ArrayList<>();
    private final List<Open> open = new ArrayList<>();
    private @Nullable Feed feed;
    private volatile boolean closed;

    /** One use of a sink; the same sink may be chosen twice. */
    private record Open(PhaseTimeSink sink, PhaseTimeSink.Session session) implements Provider {
        @Override
        public String name() {
            return sink.name();
        }
    }

    Sinks(Request request, Providers providers) {
        this.providers = providers;
        this.messages = request.messages();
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
                .filter(sink -> sink.name().equals(choice.name()))
                .findFirst()
                .orElse(null);
    }

    synchronized void open() {
        for (Request.SinkChoice choice : chosen) {
            open(Objects.requireNonNull(choice.instance()), choice.options());
        }
    }

    private void open(PhaseTimeSink sink, Options options) {
        if (closed) {
            return;
        }
        try {
            PhaseTimeSink.Session session = sink.open(new HostSinkContext(options, providers, messages));
            Open use = new Open(sink, Objects.requireNonNull(session, "open returned null"));
            open.add(use);
            if (feed != null) {
                feed.start(use);
            }
        } catch (OptionException e) {
            throw new Abort(new OptionException("sink " + sink.name() + ": " + e.getMessage()));
        } catch (Throwable e) {
            providers.blame(sink, e);
        }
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

    synchronized RunListener startRun(Run run) {
        if (feed != null && !open.isEmpty()) {
            throw new Abort(new InputException(run.name() + ": holds the lines of several JVMs at once, and a sink"
                    + " takes one run at a time; split it by JVM first"));
        }
        Feed started = new Feed(run);
        feed = started;
        List.copyOf(open).forEach(started::start);
        return started;
    }

    void forbidFinishing() {
        closed = true;
    }

    synchronized void finish() {
        for (Open use : List.copyOf(open)) {
            if (closed) {
                return;
            }
            try {
                use.session().finish();
            } catch (Throwable e) {
                drop(use, e);
            }
        }
        for (Request.SinkChoice choice : awaited) {
            providers.missing("sink", choice.name());
        }
    }

    synchronized void close() {
        closed = true;
        if (feed != null) {
            feed.outlets().clear();
        }
        List.copyOf(open).forEach(this::close);
    }

    private void close(Open use) {
        open.removeIf(other -> other.session() == use.session());
        try {
            use.session().close();
        } catch (Throwable e) {
            providers.failed(use.sink(), e);
        }
    }

    private void drop(Open use, Throwable thrown) {
        try {
            providers.blame(use.sink(), thrown);
        } finally {
            close(use);
        }
    }

    private final class Feed extends Fanout<Open, RunListener> {
        private Run run;

        Feed(Run run) {
            this.run = run;
        }

        void start(Open use) {
            try {
                RunListener listener = Objects.requireNonNull(use.session().startRun(run), "startRun returned null");
                outlets().add(new Outlet<>(use, listener));
            } catch (Throwable e) {
                drop(use, e);
            }
        }

        @Override
        void dropped(Open use, Throwable thrown) {
            drop(use, thrown);
        }

        @Override
        public void onEvent(Event event) {
            synchronized (Sinks.this) {
                super.onEvent(event);
            }
        }

        @Override
        public void onWarning(String message) {
            synchronized (Sinks.this) {
                super.onWarning(message);
            }
        }

        @Override
        public void onIncomplete(String reason) {
            synchronized (Sinks.this) {
                super.onIncomplete(reason);
            }
        }

        @Override
        public void onUpdate(Run updated) {
            synchronized (Sinks.this) {
                run = updated;
                super.onUpdate(updated);
            }
        }

        @Override
        public void onEnd(Run last) {
            synchronized (Sinks.this) {
                feed = null;
                super.onEnd(last);
            }
        }
    }
}
