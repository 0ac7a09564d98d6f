package org.pauselens.launcher.engine.runs;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.engine.providers.Abort;
import org.pauselens.launcher.engine.providers.ProviderCalls;
import org.pauselens.launcher.engine.providers.SequenceChoice;
import org.pauselens.launcher.engine.request.Request;

/** The runs of a reading that have begun and not yet ended. Thread-safe. */
public final class ActiveRuns {
    private final List<RunPipeline> running = new CopyOnWriteArrayList<>();

    /** Held for writing by a snapshot, which must see each run as running or as collected, never both. */
    private final ReadWriteLock ending = new ReentrantReadWriteLock();

    private final Function<Run, RunPipeline> pipelines;
    private final PluginFollower plugins;

    public ActiveRuns(
            Request request,
            ProviderCalls calls,
            SequenceChoice sequences,
            SinkSessions sinks,
            PluginFollower plugins) {
        this.plugins = plugins;
        pipelines =
                run -> new RunPipeline(run, request, sequences, new RuleChecks(plugins.rulebook(), calls, run), sinks);
    }

    public RunPipeline start(Run run) {
        RunPipeline pipeline = pipelines.apply(run);
        running.add(pipeline);
        return pipeline;
    }

    /** Makes a call on all the listeners of a run. */
    public void tell(RunPipeline pipeline, Consumer<RunListener> call) {
        plugins.look(rules -> running.forEach(other -> other.follow(rules)));
        pipeline.tell(call);
    }

    public void end(RunPipeline pipeline, ResultCollector results) {
        pipeline.endInSinks();
        ending.readLock().lock();
        try {
            running.remove(pipeline);
            results.add(pipeline.summaries(true));
        } finally {
            ending.readLock().unlock();
        }
    }

    /** The report of the runs that have ended, and of the others as far as they have come. */
    public Report snapshot(ResultCollector results) throws IOException {
        ending.writeLock().lock();
        try {
            return results.report(
                    running.stream().map(pipeline -> pipeline.summaries(false)).toList());
        } catch (Abort e) {
            throw Abort.unwrap(e);
        } finally {
            ending.writeLock().unlock();
        }
    }
}
