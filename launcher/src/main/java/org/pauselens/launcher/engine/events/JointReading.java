package org.pauselens.launcher.engine.events;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.launcher.engine.runs.ResultCollector;

/**
 * Reads logs and recordings so that those of one JVM make one run. The recordings are read first. A log that turns out to
 * have all of a recording's pauses gets its profile events, from a second reading, and the recording's own run is dropped.
 */
public final class JointReading {
    /** One run of a recording, and how to read it again. */
    private record RecordedJvm(
            RecordedPauses pauses, Source source, List<Input> inputs, int earlierRunsInInput, Runnable dropRun) {}

    private record KnownPause(RecordedJvm jvm, Pause pause) {}

    /** The pauses of a recording that a log has too, with the time of one of them in each. */
    private record Overlap(Timestamp recorded, Timestamp logged, int pauses) {
        Timestamp toLogClock(Timestamp time) {
            return logged.plusNanos(time.nanos() - recorded.nanos());
        }
    }

    private final SourceHost host;
    private final NavigableMap<Long, List<KnownPause>> byUptimeNanos = new TreeMap<>();
    private final NavigableMap<Long, List<KnownPause>> byEpochNanos = new TreeMap<>();

    private JointReading(SourceHost host) {
        this.host = host;
    }

    /** Reads the inputs of each source, and keeps the runs in that order. */
    public static void read(Map<Source, List<Input>> routes, SourceHost host) {
        Map<Boolean, List<Source>> byProfiles =
                routes.keySet().stream().collect(Collectors.partitioningBy(host::readsProfiles));
        if (byProfiles.containsValue(List.of())) {
            host.readRouted(routes);
            return;
        }
        JointReading joint = new JointReading(host);
        Map<Source, ResultCollector> results = new LinkedHashMap<>();
        routes.keySet().forEach(source -> results.put(source, host.results().forOnePart()));
        try {
            for (boolean isRecording : List.of(true, false)) {
                for (Source source : requireNonNull(byProfiles.get(isRecording))) {
                    joint.read(
                            source,
                            isRecording,
                            requireNonNull(routes.get(source)),
                            requireNonNull(results.get(source)));
                }
            }
        } finally {
            results.values().forEach(host.results()::addAll);
        }
    }

    private void read(Source source, boolean isRecording, List<Input> inputs, ResultCollector results) {
        Map<String, Integer> runsByName = new HashMap<>();
        UnaryOperator<RunListener> relay =
                isRecording ? next -> new RecordingRelay(next, source, inputs, results, runsByName) : LogRelay::new;
        host.through(relay, results, !isRecording).readRouted(Map.of(source, inputs));
    }

    /** Remembers some pauses of a recording. */
    private final class RecordingRelay extends RunRelay {
        private final RecordedPauses pauses = new RecordedPauses();
        private final Source source;
        private final List<Input> inputs;
        private final ResultCollector results;
        private final Map<String, Integer> runsByName;

        RecordingRelay(
                RunListener next,
                Source source,
                List<Input> inputs,
                ResultCollector results,
                Map<String, Integer> runsByName) {
            super(next);
            this.source = source;
            this.inputs = inputs;
            this.results = results;
            this.runsByName = runsByName;
        }

        @Override
        public void onEvent(Event event) {
            if (event instanceof Pause pause) {
                pauses.add(pause);
            }
            super.onEvent(event);
        }

        @Override
        public void onEnd(Run run) {
            Runnable dropRun = results.undoing(() -> super.onEnd(run));
            int earlierRuns = runsByName.merge(run.name(), 1, Integer::sum) - 1;
            List<Input> rest = inputs.stream()
                    .dropWhile(input -> !input.name().equals(run.name()))
                    .toList();
            if (rest.isEmpty() || !rest.stream().allMatch(Input::isReopenable)) {
                return;
            }
            RecordedJvm jvm = new RecordedJvm(pauses, source, rest, earlierRuns, dropRun);
            for (Pause pause : pauses.kept()) {
                Timestamp start = pause.start().orElseThrow();
                start.uptimeNanos().ifPresent(nanos -> index(byUptimeNanos, nanos, new KnownPause(jvm, pause)));
                start.epochNanos().ifPresent(nanos -> index(byEpochNanos, nanos, new KnownPause(jvm, pause)));
            }
        }

        private static void index(Map<Long, List<KnownPause>> byNanos, long nanos, KnownPause known) {
            byNanos.computeIfAbsent(nanos, unused -> new ArrayList<>()).add(known);
        }
    }

    /** Looks for the recordings' pauses in a log, and at its end adds the profile of the recording that has most. */
    private final class LogRelay extends RunRelay {
        private final RunListener next;
        private final IdentityHashMap<RecordedJvm, Overlap> overlaps = new IdentityHashMap<>();

        LogRelay(RunListener next) {
            super(next);
            this.next = next;
        }

        @Override
        public void onEvent(Event event) {
            if (event instanceof Pause pause) {
                pause.start().ifPresent(start -> lookUp(pause, start));
            }
            super.onEvent(event);
        }

        private void lookUp(Pause pause, Timestamp start) {
            long nanos = start.uptimeNanos().orElse(start.epochNanos().orElse(Long.MIN_VALUE / 2));
            (start.uptimeNanos().isPresent() ? byUptimeNanos : byEpochNanos)
                            .subMap(
                                    nanos - 2 * RecordedPauses.START_SLACK_NANOS,
                                    nanos + 2 * RecordedPauses.START_SLACK_NANOS)
                            .values()
                            .stream()
                            .flatMap(List::stream)
                            .filter(known -> RecordedPauses.areOne(known.pause, pause))
                            .forEach(known -> overlaps.merge(
                                    known.jvm,
                                    new Overlap(known.pause.start().orElseThrow(), start, 1),
                                    (earlier, later) ->
                                            new Overlap(earlier.recorded, earlier.logged, earlier.pauses + 1)));
        }

        @Override
        public void onEnd(Run run) {
            super.onEnd(overlaps.entrySet().stream()
                    .filter(each -> !host.isCancelled()
                            && each.getKey().pauses.areAllIn(run, each.getValue().pauses, each.getValue()::toLogClock))
                    .max(Comparator.<Map.Entry<RecordedJvm, Overlap>>comparingLong(
                                    each -> each.getKey().pauses.count())
                            .thenComparing(each -> each.getKey().inputs.get(0).name()))
                    .map(best -> joined(run, best.getKey(), best.getValue()))
                    .orElse(run));
        }

        private Run joined(Run run, RecordedJvm jvm, Overlap overlap) {
            jvm.dropRun.run();
            return new ProfileReplay(host, next, jvm.earlierRunsInInput, overlap::toLogClock)
                    .addTo(run, jvm.source, jvm.inputs).toBuilder()
                            .name(run.name() + " with " + jvm.inputs.get(0).name())
                            .build();
        }
    }
}
