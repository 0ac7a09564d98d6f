package org.pauselens.sources.jfr;

import static org.pauselens.sources.jfr.RecordedFields.count;
import static org.pauselens.sources.jfr.RecordedFields.number;
import static org.pauselens.sources.jfr.RecordedFields.numbers;
import static org.pauselens.sources.jfr.RecordedFields.text;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import jdk.jfr.EventType;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedObject;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.AllocationCount;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.RunOutput;

/** Reads a run back from the {@code org.pauselens} events of the sink {@code jfr}, which are in the run's order. */
final class ConvertedEventTranslator implements EventTranslator {
    private static final String PREFIX = "org.pauselens.";
    private static final long ABSENT = Long.MIN_VALUE;

    private final RunOutput output;
    private final List<Runnable> ready = new ArrayList<>();
    private final ConvertedPhases phases = new ConvertedPhases();
    private boolean ended;

    // The parts of a pause or run, which are written before the pause or run itself.
    private final Set<String> marks = new LinkedHashSet<>();
    private final Map<String, Occupancy> spaces = new LinkedHashMap<>();
    private final Map<String, String> properties = new LinkedHashMap<>();
    private final Map<String, String> flags = new LinkedHashMap<>();

    ConvertedEventTranslator(RunOutput output, RecordedEvent first) {
        this.output = output;
        if (!Set.of(PREFIX + "Run", PREFIX + "Setting")
                .contains(first.getEventType().getName())) {
            warn("the recording lacks the start of the run that it was converted from");
            emit(Gap.builder().build());
        }
    }

    static boolean isOurs(RecordedEvent event) {
        EventType type = event.getEventType();
        return type.getName().startsWith(PREFIX) && type.getCategoryNames().equals(List.of("pauselens"));
    }

    boolean hasEnded() {
        return ended;
    }

    @Override
    public void beginChunk(ChunkHeader header, @Nullable ChunkHeader previous) {
        if (previous != null && !header.adjoins(previous)) {
            phases.clear();
            marks.clear();
            spaces.clear();
            long missingNanos = Math.max(0, header.startEpochNanos() - previous.endEpochNanos());
            emit(Gap.builder().durationNanos(missingNanos).build());
            warn("the recording lacks " + Amounts.duration(missingNanos) + " between two of its chunks");
        }
    }

    @Override
    public void accept(RecordedEvent event, RecordingFile file) {
        switch (event.getEventType().getName()) {
            case PREFIX + "Phase" -> phases.add(event);
            case PREFIX + "WorkItem" -> phases.addItem(event);
            case PREFIX + "Mark" -> marks.add(nameOfPart(event, marks.size()));
            case PREFIX + "Space" ->
                spaces.put(
                        nameOfPart(event, spaces.size()),
                        occupancy(event, "occupancy").orElseThrow());
            case PREFIX + "Setting" -> {
                Map<String, String> settings = event.getBoolean("flag") ? flags : properties;
                settings.put(
                        nameOfPart(event, settings.size()), text(event, "value").orElseThrow());
            }
            case PREFIX + "Pause" -> emit(pause(event));
            case PREFIX + "ConcurrentPhase" -> emit(concurrentPhase(event));
            case PREFIX + "Safepoint" -> {
                Safepoint.Builder safepoint = Safepoint.builder(nanos(event));
                moment(event, "start").ifPresent(safepoint::start);
                number(event, "reaching").ifPresent(safepoint::reachingNanos);
                text(event, "operation").ifPresent(safepoint::operation);
                emit(safepoint.build());
            }
            case PREFIX + "AllocationStall" -> {
                AllocationStall.Builder stall = AllocationStall.builder(nanos(event));
                moment(event, "start").ifPresent(stall::start);
                text(event, "threadName").ifPresent(stall::thread);
                emit(stall.build());
            }
            case PREFIX + "ThreadDelay" -> emit(threadDelay(event));
            case PREFIX + "AllocationCount" ->
                emit(AllocationCount.of(
                        moment(event, "start").orElseThrow(),
                        nanos(event),
                        event.getLong("allocated"),
                        event.getBoolean("lowerBound")));
            case PREFIX + "HeapSample" -> emit(heapSample(event));
            case PREFIX + "Notice" -> {
                Notice.Builder notice = Notice.builder(event.getString("message"));
                moment(event, "start").ifPresent(notice::start);
                emit(notice.build());
            }
            case PREFIX + "Gap" -> {
                Gap.Builder gap = Gap.builder();
                number(event, "missingCollections").ifPresent(gap::missingCollections);
                moment(event, "start").ifPresent(gap::start);
                emit((event.getBoolean("hasDuration") ? gap.durationNanos(nanos(event)) : gap).build());
            }
            case PREFIX + "Warning" -> warn(text(event, "message").orElseThrow());
            case PREFIX + "Incomplete" -> {
                String reason = text(event, "reason").orElseThrow();
                ready.add(() -> output.warnIncomplete(reason));
            }
            case PREFIX + "Run" -> {
                Map<String, String> runProperties = new LinkedHashMap<>(properties);
                Map<String, String> runFlags = new LinkedHashMap<>(flags);
                properties.clear();
                flags.clear();
                describe(event, runProperties, Run.builder("a trial, so that a damaged event fails here"));
                ready.add(() -> describe(event, runProperties, output.describe().flags(runFlags)));
                ended = event.getBoolean("ended");
            }
            default -> {}
        }
    }

    @Override
    public void deliver() {
        ready.forEach(Runnable::run);
        ready.clear();
    }

    @Override
    public void endChunk(ChunkHeader header) {}

    @Override
    public void finish(boolean wasCancelled) {
        deliver();
        if (!ended && !wasCancelled) {
            output.warnIncomplete("the recording stops before the end of the run that it was converted from");
        }
    }

    private void emit(Event event) {
        ready.add(() -> output.event(event));
    }

    private void warn(String message) {
        ready.add(() -> output.warn(message));
    }

    private Pause pause(RecordedEvent event) {
        Pause.Builder pause = Pause.builder(event.getString("kind"), nanos(event));
        moment(event, "start").ifPresent(pause::start);
        number(event, "statedId").ifPresent(pause::id);
        text(event, "cause").ifPresent(pause::cause);
        occupancy(event, "heap").ifPresent(pause::heap);
        count(event, "workers").ifPresent(pause::workers);
        if (number(event, "realTime").isPresent()) {
            pause.cpu(CpuTimes.of(event.getLong("userTime"), event.getLong("systemTime"), event.getLong("realTime")));
        }
        if (event.getBoolean("hasAges")) {
            pause.ages(ages(event));
        }
        phases.take(event.getInt("phaseCount"))
                .ifPresentOrElse(pause::phases, () -> warn("GC(" + event.getInt("gcId") + ") has lost its phases"));
        pause.marks(marks).spaces(spaces);
        marks.clear();
        spaces.clear();
        return pause.build();
    }

    private static ThreadDelay threadDelay(RecordedEvent event) {
        ThreadDelay.Builder delay = ThreadDelay.builder(event.getString("kind"), nanos(event));
        moment(event, "start").ifPresent(delay::start);
        text(event, "threadName").ifPresent(delay::thread);
        return delay.build();
    }

    private static HeapSample heapSample(RecordedEvent event) {
        HeapSample.Builder sample = HeapSample.builder(event.getLong("used"));
        moment(event, "start").ifPresent(sample::start);
        number(event, "capacity").ifPresent(sample::capacityBytes);
        return sample.build();
    }

    private static String nameOfPart(RecordedEvent event, int partsSoFar) {
        if (partsSoFar >= ParserLimits.PHASES_PER_PAUSE) {
            throw new IllegalStateException("too many " + event.getEventType().getName() + " events in a row");
        }
        return text(event, "name").orElseThrow();
    }

    private static Ages ages(RecordedObject from) {
        Ages.Builder ages = Ages.builder().thresholdApplied(from.getBoolean("thresholdApplied"));
        if (text(from, "bytesByAge").isPresent()) {
            ages.bytesByAge(numbers(from, "bytesByAge").stream()
                    .map(OptionalLong::orElseThrow)
                    .toList());
        }
        count(from, "threshold").ifPresent(ages::threshold);
        count(from, "maxThreshold").ifPresent(ages::maxThreshold);
        number(from, "desiredSurvivorSize").ifPresent(ages::desiredSurvivorBytes);
        return ages.build();
    }

    private static ConcurrentPhase concurrentPhase(RecordedEvent event) {
        ConcurrentPhase.Builder phase = ConcurrentPhase.builder(event.getString("name"))
                .isCycle(event.getBoolean("cycle"))
                .youngOnly(event.getBoolean("youngOnly"));
        moment(event, "start").ifPresent(phase::start);
        number(event, "statedId").ifPresent(phase::id);
        text(event, "cause").ifPresent(phase::cause);
        occupancy(event, "heap").ifPresent(phase::heap);
        number(event, "reclaimed").ifPresent(phase::reclaimedBytes);
        return (event.getBoolean("hasDuration") ? phase.durationNanos(nanos(event)) : phase).build();
    }

    private static void describe(RecordedEvent event, Map<String, String> properties, Run.Builder run) {
        run.pausesLogged(event.getBoolean("pausesLogged"));
        moment(event, "first").ifPresent(run::first);
        moment(event, "last").ifPresent(run::last);
        properties.forEach((name, value) -> {
            switch (name) {
                case "vm" -> run.vm(value);
                case "collector" -> run.collector(value);
                case "generational" -> run.generational(Boolean.parseBoolean(value));
                case "jdkVersion" -> run.jdkVersion(value);
                case "jdkFeature" -> run.jdkFeature(Integer.parseInt(value));
                case "minHeapBytes" -> run.minHeapBytes(Long.parseLong(value));
                case "initialHeapBytes" -> run.initialHeapBytes(Long.parseLong(value));
                case "maxHeapBytes" -> run.maxHeapBytes(Long.parseLong(value));
                case "regionBytes" -> run.regionBytes(Long.parseLong(value));
                case "totalCpus" -> run.totalCpus(Integer.parseInt(value));
                case "availableCpus" -> run.availableCpus(Integer.parseInt(value));
                case "parallelWorkers" -> run.parallelWorkers(Integer.parseInt(value));
                case "concurrentWorkers" -> run.concurrentWorkers(Integer.parseInt(value));
                case "memoryBytes" -> run.memoryBytes(Long.parseLong(value));
                case "arguments" -> run.arguments(List.of(value.split(" ", -1)));
                case "compressedOops" -> run.compressedOops(Boolean.parseBoolean(value));
                default -> {}
            }
        });
    }

    private static Optional<Timestamp> moment(RecordedObject from, String field) {
        RecordedObject moment = from.getValue(field);
        long uptime = moment.getLong("uptime");
        long epoch = moment.getLong("epochNanos");
        long ticks = moment.getLong("tickNanos");
        if (epoch != ABSENT) {
            long offsetSeconds = moment.getLong("offsetSeconds");
            ZoneOffset offset = ZoneOffset.ofTotalSeconds(offsetSeconds == ABSENT ? 0 : (int) offsetSeconds);
            Timestamp dated = ticks != ABSENT
                    ? Timestamp.ofTicks(ticks, epoch, offset)
                    : uptime == ABSENT ? Timestamp.ofEpoch(epoch, offset) : Timestamp.of(uptime, epoch, offset);
            return Optional.of(offsetSeconds == ABSENT ? dated.withUnknownOffset() : dated);
        }
        if (uptime != ABSENT) {
            return Optional.of(Timestamp.ofUptime(uptime));
        }
        return ticks == ABSENT ? Optional.empty() : Optional.of(Timestamp.ofTicks(ticks));
    }

    private static Optional<Occupancy> occupancy(RecordedObject from, String field) {
        RecordedObject sizes = from.getValue(field);
        long before = sizes.getLong("before");
        long after = sizes.getLong("after");
        long capacity = sizes.getLong("capacity");
        if (before == ABSENT) {
            return Optional.empty();
        }
        return Optional.of(capacity == ABSENT ? Occupancy.of(before, after) : Occupancy.of(before, after, capacity));
    }

    private static long nanos(RecordedEvent event) {
        return event.getLong("duration");
    }
}
