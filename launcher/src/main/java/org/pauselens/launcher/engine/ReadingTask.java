package org.pauselens.launcher.engine;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import org.pauselens.api.event.Run;
import org.pauselens.api.host.OutputGuard;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.engine.events.JointReading;
import org.pauselens.launcher.engine.events.SavedSummarySource;
import org.pauselens.launcher.engine.events.SourceHost;
import org.pauselens.launcher.engine.inputs.InputRouter;
import org.pauselens.launcher.engine.inputs.Progress;
import org.pauselens.launcher.engine.inputs.RereadableInputs;
import org.pauselens.launcher.engine.outputs.OutputRules;
import org.pauselens.launcher.engine.providers.Abort;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.providers.SequenceChoice;
import org.pauselens.launcher.engine.request.DayFinder;
import org.pauselens.launcher.engine.request.Request;
import org.pauselens.launcher.engine.request.Window;
import org.pauselens.launcher.engine.runs.ActiveRuns;
import org.pauselens.launcher.engine.runs.PluginFollower;
import org.pauselens.launcher.engine.runs.ResultCollector;
import org.pauselens.launcher.engine.runs.SinkSessions;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.PluginHost;

/** One reading, from its request to its report. It puts the steps together, and none of them knows it. */
public final class ReadingTask {
    private final Request request;
    private final Lease lease;
    private final SinkSessions sinks;
    private final PluginFollower follower;
    private final OutputRules outputs;
    private final ResultCollector results;
    private final ActiveRuns runs;
    private final PluginHost plugins;
    private final Function<Window, SourceHost> hosts;
    private final Progress progress = new Progress();
    private final Deque<Closeable> resources = new ConcurrentLinkedDeque<>();

    /** Checks the names in the request against the providers. The task closes the lease when it has run. */
    public ReadingTask(Request request, PluginHost plugins, Lease lease) {
        this.request = request;
        this.lease = lease;
        this.plugins = plugins;
        if (request.window().lacksDay()
                && !(request.addresses().isEmpty() && request.producers().isEmpty())) {
            throw new OptionException("the window " + request.window() + " needs its day, as in 2026-03-01T14:30,"
                    + " since this input has no end yet");
        }
        LeasedProviders providers = new LeasedProviders(lease);
        SequenceChoice sequences = new SequenceChoice(request.sequence(), Request.DEFAULT_SEQUENCE, providers);
        sinks = new SinkSessions(request, providers);
        follower = new PluginFollower(plugins, request, providers, sinks);
        outputs = new OutputRules(request, providers);
        outputs.requireDeclaredReplaceable();
        results = new ResultCollector(sequences, providers, request.merge(), request.whatIfHeapBytes());
        resources.push(results);
        runs = new ActiveRuns(request, providers.calls(), sequences, sinks, follower);
        List<Source> sources = new ArrayList<>(providers.all(Source.class));
        sources.add(0, new SavedSummarySource(request, sequences));
        Function<SourceContext, InputRouter> routers =
                context -> new InputRouter(sources, providers, outputs::isDeclared, progress, context);
        hosts = window -> new SourceHost(
                new SourceHost.Shared(providers, routers, window, request.stated(), runs, progress, resources::push),
                results,
                !request.isObserved());
    }

    /** Reads to the end, or until cancelled. Call it once. */
    public Report run() throws IOException {
        OutputGuard guard = OutputGuard.install(outputs::requireReplaceable);
        try {
            follower.start();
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
        if (!request.window().lacksDay()) {
            read(request.inputs(), hosts.apply(request.window()));
            return;
        }
        // Which day is meant shows only when the inputs have ended, so they are read twice.
        RereadableInputs copies = new RereadableInputs();
        closeAtEnd(copies);
        List<Input> inputs = copies.of(request.inputs());
        Report survey = new ReadingTask(request.survey(inputs), plugins, plugins.lease()).run();
        if (survey.runs().isEmpty()) {
            results.addSaved(survey);
        } else {
            List<Run> found = survey.runs().stream().map(RunSummary::run).toList();
            read(inputs, hosts.apply(DayFinder.dated(request.window(), found)));
        }
    }

    private void read(List<Input> inputs, SourceHost host) throws IOException {
        Map<Source, List<Input>> routes = host.route(inputs);
        // Only now, so that a missing input costs no output and a sink's new file is not found in a folder.
        sinks.open();
        if (request.isObserved() || request.merge()) {
            host.readRouted(routes); // A sink or listener gets each input as it is, and a merge counts a JVM once.
        } else {
            JointReading.read(routes, host);
        }
        request.addresses().forEach(host::connect);
        request.producers().forEach(producer -> host.readWith(null, producer, false));
    }

    private void requireRuns(Report report) throws InputException {
        if (!report.runs().isEmpty() || !report.failures().isEmpty() || progress.isCancelled()) {
            return;
        }
        List<String> names = new ArrayList<>();
        request.addresses().forEach(address -> names.add(address.text()));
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
        return runs.snapshot(results);
    }

    /** Asks the sources to end, and lets no sink finish. It never waits. */
    public void abandon() {
        sinks.forbidFinishing();
        progress.cancel();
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

    public void closeAtEnd(Closeable resource) {
        resources.push(resource);
    }
}
