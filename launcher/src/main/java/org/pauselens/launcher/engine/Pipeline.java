package org.pauselens.launcher.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.Metric;
import org.pauselens.summary.Summariser;
import org.pauselens.summary.Summary;

/** Takes one run to the summary, the rules, the sinks and the caller's listeners. Any thread may take a snapshot. */
final class Pipeline implements BatchListener {
    private final Job job;
    private final Harvest harvest;
    private final ArrayList<Summariser> summarisers = new ArrayList<>();
    private final Checks checks;
    private final ArrayList<RunListener> observers = new ArrayList<>();
    private volatile Run run;
    private boolean ended;

    Pipeline(Job job, Harvest harvest, Run run) {
        this.job = job;
        this.harvest = harvest;
        this.run = run;
        List<SequenceProvider> sequences = job.sequences().all();
        for (int i = 0; i < sequences.size(); i++) {
            try {
                summarisers.add(new Summariser(run, sequences.get(i)));
            } catch (Throwable e) {
                job.sequences().failed(i, run.name(), e);
                summarisers.add(new Summariser(run, sequences.get(i + 1)));
            }
        }
        checks = new Checks(job.rulebook(), job.providers(), run);
        if (!job.request().sinks().isEmpty()) {
            observers.add(job.sinks().startRun(run));
        }
        try {
            for (Function<Run, RunListener> listeners : job.request().listeners()) {
                observers.add(listeners.apply(run));
            }
        } catch (RuntimeException | Error e) {
            throw new Abort(e);
        }
    }

    @Override
    public void onEvent(Event event) {
        job.followPlugins();
        feed(RunListener::onEvent, event);
    }

    /** The summary gets all before the rules. Where a sink listens, events come one by one. */
    @Override
    public void onEvents(Event[] events) {
        job.followPlugins();
        feed(Pipeline::tellAll, events);
    }

    private static void tellAll(RunListener listener, Event[] events) {
        for (Event event : events) {
            listener.onEvent(event);
        }
    }

    @Override
    public void onWarning(String message) {
        feed(RunListener::onWarning, message);
    }

    @Override
    public void onIncomplete(String reason) {
        feed(RunListener::onIncomplete, reason);
    }

    @Override
    public void onUpdate(Run updated) {
        run = updated;
        feed(RunListener::onUpdate, updated);
    }

    @Override
    public void onEnd(Run last) {
        job.followPlugins();
        feed(RunListener::onEnd, last);
        job.retire(this, harvest);
    }

    private <T> void feed(BiConsumer<RunListener, T> call, T argument) {
        synchronized (this) {
            if (ended) {
                throw new IllegalStateException("run " + run.name() + " has ended");
            }
            for (int i = job.sequences().current(); i < summarisers.size(); i++) {
                try {
                    call.accept(summarisers.get(i), argument);
                } catch (Throwable e) {
                    job.sequences().failed(i, run.name(), e);
                }
            }
            call.accept(checks, argument);
        }
        try {
            for (int i = 0; i < observers.size(); i++) {
                call.accept(observers.get(i), argument);
            }
        } catch (RuntimeException | Error e) {
            throw new Abort(e);
        }
    }

    synchronized void follow(Rulebook rulebook) {
        checks.follow(rulebook, run);
    }

    synchronized void markIncomplete(Failure failure) {
        checks.add(failure);
    }

    /** The run's summaries so far, by index of sequence provider; with {@code last}, it takes no more events. */
    synchronized Map<Integer, RunSummary> summaries(boolean last) {
        ended |= last;
        Map<Integer, RunSummary> summaries = new HashMap<>();
        Map<String, Verdict> verdicts = null;
        for (int i = job.sequences().current(); i < summarisers.size(); i++) {
            Summary summary;
            try {
                summary =
                        last ? summarisers.get(i).finish() : summarisers.get(i).snapshot();
                // Asked now, so that no rule or format takes the blame for a sequence that cannot answer.
                for (Metric metric : Metric.values()) {
                    metric.of(summary);
                }
            } catch (Throwable e) {
                job.sequences().failed(i, run.name(), e);
                continue;
            }
            verdicts = verdicts == null ? checks.conclude(summary) : verdicts;
            summaries.put(i, checks.apply(verdicts, summary));
        }
        return summaries;
    }
}
