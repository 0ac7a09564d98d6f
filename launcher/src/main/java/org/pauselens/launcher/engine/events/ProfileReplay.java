package org.pauselens.launcher.engine.events;

import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.ProfileEvent;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;

/** Has a source read a recording, and gives the profile events of one of its runs to the run of that JVM's log. */
final class ProfileReplay implements SourceContext {
    private final SourceHost host;
    private final RunListener log;
    private final UnaryOperator<Timestamp> toLogClock;
    private int runsToSkip;
    private @Nullable Run recorded;

    ProfileReplay(SourceHost host, RunListener log, int runsToSkip, UnaryOperator<Timestamp> toLogClock) {
        this.host = host;
        this.log = log;
        this.runsToSkip = runsToSkip;
        this.toLogClock = toLogClock;
    }

    /** Reads, and returns the log's description with what only the recording says of the JVM. */
    Run addTo(Run logged, Source source, List<Input> inputs) {
        host.call(source, () -> {
            try {
                source.read(inputs, this);
            } catch (IOException e) {
                warnUnreadable(log, e);
            }
        });
        return recorded == null ? logged : completed(logged, recorded);
    }

    static void warnUnreadable(RunListener log, IOException cause) {
        log.onWarning("the recording cannot be read, so no code is named: " + cause.getMessage());
    }

    private static Run completed(Run logged, Run recorded) {
        Run.Builder run = logged.toBuilder();
        logged.arguments().or(recorded::arguments).ifPresent(run::arguments);
        logged.jdkVersion().or(recorded::jdkVersion).ifPresent(run::jdkVersion);
        logged.compressedOops().or(recorded::compressedOops).ifPresent(run::compressedOops);
        Map<String, String> flags = new LinkedHashMap<>(recorded.flags());
        flags.putAll(logged.flags());
        // The log's figure comes last, and so wins.
        for (Run known : List.of(recorded, logged)) {
            known.jdkFeature().ifPresent(run::jdkFeature);
            known.memoryBytes().ifPresent(run::memoryBytes);
            known.initialHeapBytes().ifPresent(run::initialHeapBytes);
            known.maxHeapBytes().ifPresent(run::maxHeapBytes);
            known.regionBytes().ifPresent(run::regionBytes);
            known.totalCpus().ifPresent(run::totalCpus);
            known.availableCpus().ifPresent(run::availableCpus);
            known.parallelWorkers().ifPresent(run::parallelWorkers);
            known.concurrentWorkers().ifPresent(run::concurrentWorkers);
        }
        return run.flags(flags).build();
    }

    @Override
    public RunListener startRun(Run run) {
        if (runsToSkip-- != 0) {
            return new RunListener() {};
        }
        return new EventFunnel() {
            @Override
            public void onEvent(Event event) {
                if (event instanceof ProfileEvent sample) {
                    log.onEvent(sample.at(toLogClock.apply(sample.time())));
                }
            }

            @Override
            public void onIncomplete(String reason) {
                warn(run.name() + ": " + reason);
            }

            @Override
            public void onEnd(Run last) {
                recorded = last;
            }
        };
    }

    @Override
    public void warn(String message) {
        log.onWarning(message);
    }

    /** Not when the reading is: that is how a watch ends, and only then is its recording written. */
    @Override
    public boolean isCancelled() {
        return recorded != null;
    }

    @Override
    public void read(Input input) throws IOException {
        throw new InputException(input.name() + ": a source of profiles must read them itself");
    }

    @Override
    public void closeAtEnd(Closeable resource) {
        host.closeAtEnd(resource);
    }
}
