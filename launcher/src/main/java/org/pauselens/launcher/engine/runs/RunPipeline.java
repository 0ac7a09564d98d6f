package org.pauselens.launcher.engine.runs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.engine.providers.Abort;
import org.pauselens.launcher.engine.providers.SequenceChoice;
import org.pauselens.launcher.engine.request.Request;
import org.pauselens.summary.RunFigure;
import org.pauselens.summary.Summary;
import org.pauselens.summary.fold.Summariser;

/** Takes one run to the summary, the rules, the sinks and the caller's listeners. Any thread may take a snapshot. */
public final class RunPipeline {
    private final SequenceChoice sequences;
    private final Map<SequenceProvider, Summariser> summarisers = new HashMap<>();
    private final RuleChecks checks;
    private final Optional<SinkSessions> sinks;
    private final List<RunListener> listeners = new ArrayList<>();
    private volatile Run run;
    private boolean ended;

    RunPipeline(Run run, Request request, SequenceChoice sequences, RuleChecks checks, SinkSessions sinks) {
        this.run = run;
        this.sequences = sequences;
        this.checks = checks;
        this.sinks = request.sinks().isEmpty() ? Optional.empty() : Optional.of(sinks);
        sequences.forEach(run.name(), sequence -> summarisers.put(sequence, new Summariser(run, sequence)));
        this.sinks.ifPresent(open -> open.startRun(run));
        Abort.onFailureOf(() -> request.listeners().forEach(maker -> listeners.add(maker.apply(run))));
    }

    /** Sets the description with which a rule or sink that comes later will start. */
    public void describe(Run updated) {
        run = updated;
        sinks.ifPresent(open -> open.describe(updated));
    }

    void tell(Consumer<RunListener> call) {
        synchronized (this) {
            if (ended) {
                throw new IllegalStateException("run " + run.name() + " has ended");
            }
            sequences.forEach(run.name(), sequence -> call.accept(summariser(sequence)));
            checks.tell(call);
        }
        // Outside the lock, so that a sink that is blocked holds up no snapshot.
        sinks.ifPresent(open -> open.tell(call));
        for (RunListener listener : listeners) {
            Abort.onFailureOf(() -> call.accept(listener));
        }
    }

    private Summariser summariser(SequenceProvider sequence) {
        return Objects.requireNonNull(summarisers.get(sequence));
    }

    void endInSinks() {
        sinks.ifPresent(SinkSessions::endRun);
    }

    synchronized void follow(Rulebook rulebook) {
        checks.follow(rulebook, run);
    }

    public synchronized void addFailures(List<Failure> failures) {
        checks.addFailures(failures);
    }

    /** The run's summary so far, by each working sequence; with {@code isLast}, it takes no more events. */
    synchronized Map<SequenceProvider, RunSummary> summaries(boolean isLast) {
        ended |= isLast;
        Map<SequenceProvider, Summary> bare = new LinkedHashMap<>();
        sequences.forEach(run.name(), sequence -> {
            Summary summary = isLast
                    ? summariser(sequence).finish()
                    : summariser(sequence).snapshot();
            // Asked now, so that no rule or format takes the blame for a sequence that cannot answer.
            Stream.of(RunFigure.values()).forEach(figure -> figure.of(summary));
            bare.put(sequence, summary);
        });
        return checks.conclude(bare);
    }
}
