package org.pauselens.launcher.engine;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OutputGuard;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.PluginHost;

/** One reading, from its request to its report. */
public final class Job {
    private final Request request;
    private final Lease lease;
    private final Providers providers;
    private final Sequences sequences;
    private final Sinks sinks;
    private final OutputRules outputs;
    private final Harvest harvest;
    private final @Nullable PluginFollower follower;
    private final Progress progress = new Progress();
    private final List<Pipeline> running = new CopyOnWriteArrayList<>();
    private final Deque<Closeable> resources = new ConcurrentLinkedDeque<>();

    /** Held for writing by a snapshot, which must see each run as running or as harvested, never both. */
    private final ReadWriteLock retiring = new ReentrantReadWriteLock();

    private volatile Rulebook rulebook;
    private volatile boolean cancelled;

    /** Checks the names in the request against the providers. The job closes the lease when it has run. */
    public Job(Request request, PluginHost host, Lease lease) {
        this.request = request;
        this.lease = lease;
        providers = new Providers(lease);
        sequences = new Sequences(request.sequence(), providers);
        List<Rule> rules = request.withRules() ? providers.all(Rule.class) : List.of();
        rulebook = new Rulebook(rules, request, providers);
        rulebook.rejectUnknown(request.thresholds().keySet(), providers);
        sinks = new Sinks(request, providers);
        outputs = new OutputRules(request, providers);
        outputs.requireDeclaredReplaceable();
        harvest = new Harvest(sequences, request.merge());
        closeAtEnd(harvest);
        follower = request.followPlugins() ? new PluginFollower(host, this, rules) : null;
    }

    /** Reads to the end, or until cancelled. Call it once. */
    public Report run() throws IOException {
        OutputGuard guard = OutputGuard.install(outputs::requireReplaceable);
        try {
            read();
            requireRuns(snapshot());
            sinks.finish();
            sinks.close();
            return snapshot();
        } catch (Abort e) {
            throw Abort.unwrap(e);
        } finally {
            guard.remove();
            try (lease;
                    follower) {
                release();
            }
        }
    }

    private void read() throws IOException {
        HostContext context = new HostContext(this, harvest, !request.isObserved());
        Router router = new Router(this, context);
        for (Input input : request.inputs()) {
            router.add(input);
        }
        // Only now, so that a missing input costs no output and a sink's new file is not found in a folder.
        sinks.open();
        router.read();
        request.addresses().forEach(router::connect);
        for (SourceContext.Part producer : request.producers()) {
            context.readWith(null, producer);
        }
    }

    private void requireRuns(Report report) throws InputException {
        if (!report.runs().isEmpty() || !report.failures().isEmpty() || cancelled) {
            return;
        }
        List<String> names = new ArrayList<>(request.addresses());
        request.inputs().forEach(input -> names.add(input.name()));
        String inputs = names.isEmpty() ? "events" : names.get(0) + (names.size() > 1 ? " and the other inputs" : "");
        List<String> warnings = report.warnings();
        if (warnings.isEmpty() || !request.window().isWhole()) {
            throw new InputException(
                    inputs + ": no GC data" + (request.window().isWhole() ? "" : " " + request.window()));
        }
        throw new InputException(
                warnings.size() == 1
                        ? warnings.get(0)
                        : inputs + ": no GC data in " + warnings.size() + " files; the first is " + warnings.get(0));
    }

    /** The report of all that has been read so far. */
    public Report snapshot() throws IOException {
        retiring.writeLock().lock();
        try {
            List<Map<Integer, RunSummary>> unfinished = new ArrayList<>();
            for (Pipeline pipeline : running) {
                unfinished.add(pipeline.summaries(false));
            }
            return harvest.report(unfinished, providers::failures);
        } catch (Abort e) {
            throw Abort.unwrap(e);
        } finally {
            retiring.writeLock().unlock();
        }
    }

    /** Asks the sources to end their runs. */
    public void cancel() {
        cancelled = true;
    }

    /** Asks the sources to end, and lets no sink finish. It never waits. */
    public void abandon() {
        sinks.forbidFinishing();
        cancel();
    }

    /** Drops unfinished output, even while a source is blocked in a read. It waits for a sink that is being called. */
    public void discardOutput() {
        sinks.close();
    }

    private void release() {
        sinks.close();
        for (Closeable resource = resources.poll(); resource != null; resource = resources.poll()) {
            try {
                resource.close();
            } catch (IOException | RuntimeException | LinkageError e) {
                request.messages().accept("an input could not be closed: " + e.getMessage());
            }
        }
    }

    public Progress progress() {
        return progress;
    }

    Pipeline start(Run run, Harvest destination) {
        Pipeline pipeline = new Pipeline(this, destination, run);
        running.add(pipeline);
        return pipeline;
    }

    void retire(Pipeline pipeline, Harvest destination) {
        retiring.readLock().lock();
        try {
            running.remove(pipeline);
            destination.add(pipeline.summaries(true));
        } finally {
            retiring.readLock().unlock();
        }
    }

    void followPlugins() {
        if (follower != null) {
            follower.look();
        }
    }

    void follow(Rulebook next) {
        rulebook = next;
        running.forEach(pipeline -> pipeline.follow(next));
    }

    public void closeAtEnd(Closeable resource) {
        resources.push(resource);
    }

    boolean isCancelled() {
        return cancelled;
    }

    Request request() {
        return request;
    }

    Providers providers() {
        return providers;
    }

    Sequences sequences() {
        return sequences;
    }

    OutputRules outputs() {
        return outputs;
    }

    Sinks sinks() {
        return sinks;
    }

    Rulebook rulebook() {
        return rulebook;
    }
}
