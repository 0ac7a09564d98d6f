package org.pauselens.openj9.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.SourceContext;

/** The way to the host for one run. It starts the run at the first event, when the header has been read. */
final class LazyRun {
    private static final int MOST_WARNINGS = 20;

    private final SourceContext context;
    private final HeaderFacts facts;
    private final List<Consumer<RunListener>> early = new ArrayList<>();
    private @Nullable RunListener listener;
    private int warnings;
    private int reasons;

    LazyRun(SourceContext context, HeaderFacts facts) {
        this.context = context;
        this.facts = facts;
    }

    void event(Event event) {
        listener().onEvent(event);
    }

    void update() {
        if (listener != null) {
            listener.onUpdate(facts.run().build());
        }
    }

    void warn(String message) {
        if (warnings <= MOST_WARNINGS) {
            String shown = warnings++ < MOST_WARNINGS ? message : "further warnings are not shown";
            tell(run -> run.onWarning(shown));
        }
    }

    void warnIncomplete(String reason) {
        if (reasons < MOST_WARNINGS) {
            reasons++;
            tell(run -> run.onIncomplete(reason));
        }
    }

    private void tell(Consumer<RunListener> call) {
        if (listener == null) {
            early.add(call);
        } else {
            call.accept(listener);
        }
    }

    boolean hasStarted() {
        return listener != null;
    }

    void end() {
        RunListener ending = listener();
        if (!facts.experimentalMode().isEmpty()) {
            ending.onWarning(
                    "support for " + facts.experimentalMode() + " is experimental: check the figures against the log");
        }
        ending.onEnd(facts.run().build());
    }

    private RunListener listener() {
        if (listener == null) {
            RunListener started = context.startRun(facts.run().build());
            early.forEach(call -> call.accept(started));
            listener = started;
        }
        return listener;
    }
}
