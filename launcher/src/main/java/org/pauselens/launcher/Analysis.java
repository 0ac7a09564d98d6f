package org.pauselens.launcher;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.engine.ReadingTask;
import org.pauselens.launcher.engine.outputs.OutputRules;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.request.Address;
import org.pauselens.launcher.engine.request.Request;
import org.pauselens.launcher.engine.request.StatedFacts;
import org.pauselens.launcher.engine.request.Window;
import org.pauselens.launcher.engine.request.WindowBound;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.PluginHost;

/**
 * The inputs and settings of a reading. Not thread-safe. It can be run again if its inputs can be read again.
 *
 * <p>Sinks, listeners and producers are called on the reading's own thread.
 */
public final class Analysis {
    private final PluginHost host;
    private final List<Input> inputs = new ArrayList<>();
    private final List<InputStream> streams = new ArrayList<>();
    private final List<Address> addresses = new ArrayList<>();
    private final List<SourceContext.Part> producers = new ArrayList<>();
    private final List<Request.SinkChoice> sinks = new ArrayList<>();
    private final List<Function<Run, RunListener>> listeners = new ArrayList<>();
    private final List<Path> outputs = new ArrayList<>();
    private final Map<String, String> thresholds = new LinkedHashMap<>();
    private final Set<String> skippedRules = new LinkedHashSet<>();
    private String sequence = Request.DEFAULT_SEQUENCE;
    private OptionalLong goalNanos = OptionalLong.empty();
    private final List<Long> whatIfHeapBytes = new ArrayList<>();
    private StatedFacts stated = new StatedFacts(Optional.empty(), OptionalLong.empty());
    private Window window = new Window(null, null);
    private Consumer<String> messages = message -> {};
    private boolean withRules = true;
    private boolean merge;
    private boolean followPlugins;
    private boolean force;

    Analysis(PluginHost host) {
        this.host = host;
    }

    /** Adds a log, recording, archive or saved summary, or a folder of them. Rotated files are joined. */
    public Analysis input(Path path) {
        return input(Input.of(path));
    }

    /** Adds a stream, under a name for messages. The reading closes it. */
    public Analysis input(String name, InputStream stream) {
        input(Input.of(name, stream));
        streams.add(stream);
        return this;
    }

    /** Adds any input. */
    public Analysis input(Input input) {
        inputs.add(Objects.requireNonNull(input, "input"));
        return this;
    }

    /**
     * Adds an address for a source to connect to, such as {@code pid:123}. Addresses are read one after the other, and
     * most never end: see {@link #start()}.
     */
    public Analysis address(String address) {
        addresses.add(new Address(Objects.requireNonNull(address, "address")));
        return this;
    }

    /** Adds runs that the program makes itself, such as the pauses of its own phase recorders. */
    public Analysis events(SourceContext.Part producer) {
        producers.add(Objects.requireNonNull(producer, "producer"));
        return this;
    }

    /** Chooses the sequence behind the percentiles. The default is {@code loglinear}. */
    public Analysis sequence(String name) {
        sequence = Objects.requireNonNull(name, "name");
        return this;
    }

    /** Also gives the events to the sink of a name. With a sink, inputs are read one at a time. */
    public Analysis sink(String name, Options options) {
        sinks.add(new Request.SinkChoice(name, null, options));
        return this;
    }

    /** Also gives the events to a sink that need not be installed. */
    public Analysis sink(PhaseTimeSink sink, Options options) {
        sinks.add(new Request.SinkChoice(sink.name(), sink, options));
        return this;
    }

    /** Also gives each run's events to the listener made for it. What a listener throws ends the reading. */
    public Analysis listener(Function<Run, RunListener> listenerForRun) {
        listeners.add(Objects.requireNonNull(listenerForRun, "listenerForRun"));
        return this;
    }

    /**
     * Sets the pause goal that rules hold the pauses against.
     *
     * @throws OptionException if it is not positive
     */
    public Analysis goal(Duration goal) {
        if (goal.isNegative() || goal.isZero()) {
            throw new OptionException("the pause goal must be more than 0");
        }
        goalNanos = OptionalLong.of(goal.toNanos());
        return this;
    }

    /**
     * Asks for a forecast of each run with another maximum heap. See {@link org.pauselens.api.summary.RunSummary#whatIfs}.
     *
     * @throws OptionException if that is under 2 MB, with which no JVM starts
     * @since 1.1
     */
    public Analysis whatIfHeap(long bytes) {
        whatIfHeapBytes.add(atLeastTwoMegabytes("a heap", bytes));
        return this;
    }

    /**
     * Sets the memory that each JVM may use, in place of what its input says. The prescription stays within it.
     *
     * @throws OptionException if that is under 2 MB
     * @since 1.1
     */
    public Analysis memoryLimit(long bytes) {
        stated = new StatedFacts(stated.arguments(), OptionalLong.of(atLeastTwoMegabytes("a memory limit", bytes)));
        return this;
    }

    private static long atLeastTwoMegabytes(String what, long bytes) {
        if (bytes < 2 << 20) {
            throw new OptionException(what + " of " + Amounts.size(bytes) + " is too small; give a unit, as in 2g");
        }
        return bytes;
    }

    /**
     * Gives all the arguments with which each JVM was started. A log of JDK 9 or later does not hold them.
     *
     * @since 1.1
     */
    public Analysis jvmArguments(List<String> arguments) {
        stated = new StatedFacts(Optional.of(List.copyOf(arguments)), stated.memoryLimitBytes());
        return this;
    }

    /** Sets a rule's threshold. The key is {@code RULE.KEY}, and the value is written as its {@link Quantity} says. */
    public Analysis threshold(String key, String value) {
        thresholds.put(key, Objects.requireNonNull(value, "value"));
        return this;
    }

    /** Runs no rules, so that there are no findings. */
    public Analysis withoutRules() {
        withRules = false;
        return this;
    }

    /**
     * {@return this analysis, without one rule} An unknown name is an {@link OptionException} when the reading starts.
     *
     * @since 1.1
     */
    public Analysis skipRule(String name) {
        skippedRules.add(Objects.requireNonNull(name, "name"));
        return this;
    }

    /**
     * {@return whether the text is for {@link #address}: a source claims its scheme, and no file has that name}
     *
     * @since 1.1
     */
    public boolean isAddress(String text) {
        String scheme = new Address(text).scheme();
        if (scheme.isEmpty() || new File(text).exists()) {
            return false;
        }
        try (Lease lease = host.lease()) {
            LeasedProviders providers = new LeasedProviders(lease);
            // A source that fails to give its schemes may be the one for it, and the reading will name that source.
            return providers.claiming(Source.class, Source::schemes, scheme).isPresent()
                    || providers.failures().size() > lease.failures().size();
        }
    }

    /**
     * Leaves out what starts before a moment: an uptime such as {@code 90s}, or a date such as {@code
     * 2026-03-01T14:30}, in the log's own offset unless it ends in one. A time without a day, such as {@code 14:30}, must fall
     * into the inputs on one day only; they are then read twice.
     *
     * @throws OptionException if it is neither
     */
    public Analysis from(String moment) {
        window = new Window(WindowBound.parse(moment, false), window.to());
        return this;
    }

    /**
     * Leaves out what starts at or after a moment, written as for {@link #from}. A day without a time is kept whole.
     *
     * @throws OptionException if it is no moment
     */
    public Analysis to(String moment) {
        window = new Window(window.from(), WindowBound.parse(moment, true));
        return this;
    }

    /** Merges all runs into one summary, in which each JVM counts once. Past a few runs it uses a temporary file. */
    public Analysis merge() {
        merge = true;
        return this;
    }

    /**
     * Takes up plugins while reading. Rules come, change and go with their plugins, and see the events from then on. A
     * sink that was named before it was installed starts when it is.
     */
    public Analysis followPlugins() {
        followPlugins = true;
        return this;
    }

    /**
     * Names a file that the caller will write after the reading, such as the report. Like a sink's file, it is
     * {@linkplain #requireReplaceable checked} before anything is read, and is passed over in an input folder.
     *
     * @since 1.1
     */
    public Analysis output(Path file) {
        outputs.add(Objects.requireNonNull(file, "file"));
        return this;
    }

    /**
     * Lets an output replace GC data that pauselens did not write. An input is never replaced.
     *
     * @since 1.1
     */
    public Analysis force() {
        force = true;
        return this;
    }

    /**
     * Checks that writing a file now would lose nothing.
     *
     * @throws OptionException if it is one of the inputs or, without {@link #force()}, holds GC data that pauselens did
     *     not write
     * @since 1.1
     */
    public void requireReplaceable(Path file) {
        try (Lease lease = host.lease()) {
            new OutputRules(request(), new LeasedProviders(lease)).requireReplaceable(file);
        }
    }

    /** Says who gets the messages of sinks, such as the names of further files. By default no one does. */
    public Analysis onMessage(Consumer<String> receiver) {
        messages = Objects.requireNonNull(receiver, "receiver");
        return this;
    }

    /**
     * {@return the report, when all has been read} A provider that fails is among its {@link Report#failures()}.
     *
     * @throws InputException if an input is missing, unreadable, past a limit or not GC data
     * @throws IOException if a sink cannot write, or the thread is interrupted
     * @throws OptionException if a setting is wrong
     */
    public Report run() throws IOException {
        try (Reading reading = start()) {
            return reading.await();
        }
    }

    /**
     * {@return the reading, begun in the background}
     *
     * @throws OptionException if there is no input, a name or threshold is wrong, or an output may not be replaced
     */
    public Reading start() {
        if (inputs.isEmpty() && addresses.isEmpty() && producers.isEmpty()) {
            throw new OptionException("there is no input to read");
        }
        Lease lease = host.lease();
        try {
            ReadingTask task = new ReadingTask(request(), host, lease);
            // The reading may fail before it comes to a stream.
            streams.forEach(task::closeAtEnd);
            return Reading.start(task);
        } catch (RuntimeException | Error e) {
            lease.close();
            throw e;
        }
    }

    private Request request() {
        return new Request(
                List.copyOf(inputs),
                List.copyOf(addresses),
                List.copyOf(producers),
                sequence,
                List.copyOf(sinks),
                List.copyOf(listeners),
                withRules,
                new LinkedHashSet<>(skippedRules),
                goalNanos,
                new LinkedHashMap<>(thresholds),
                List.copyOf(whatIfHeapBytes),
                stated,
                window,
                merge,
                followPlugins,
                List.copyOf(outputs),
                force,
                messages);
    }
}
