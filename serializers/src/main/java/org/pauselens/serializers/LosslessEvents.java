package org.pauselens.serializers;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.StringJoiner;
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
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;

/** Writes a run as the events of {@link LosslessTypes}. */
final class LosslessEvents {
    private static final long ABSENT = Long.MIN_VALUE;
    private static final Ages NO_AGES = Ages.builder().build();

    private final JfrWriter writer;
    private final JfrEvent pauseForm;
    private final JfrEvent phaseForm;
    private final JfrEvent itemForm;
    private final JfrEvent spaceForm;
    private final JfrEvent concurrentForm;
    private final JfrEvent safepointForm;

    LosslessEvents(JfrWriter writer) {
        this.writer = writer;
        pauseForm = writer.newEvent(LosslessTypes.PAUSE);
        phaseForm = writer.newEvent(LosslessTypes.PHASE);
        itemForm = writer.newEvent(LosslessTypes.ITEM);
        spaceForm = writer.newEvent(LosslessTypes.SPACE);
        concurrentForm = writer.newEvent(LosslessTypes.CONCURRENT);
        safepointForm = writer.newEvent(LosslessTypes.SAFEPOINT);
    }

    void run(long at, Run run, boolean ended) {
        Map<String, Object> properties = new LinkedHashMap<>();
        run.vm().filter(vm -> !run.isHotSpot()).ifPresent(value -> properties.put("vm", value));
        run.collector().ifPresent(value -> properties.put("collector", value));
        run.generational().ifPresent(value -> properties.put("generational", value));
        run.jdkVersion().ifPresent(value -> properties.put("jdkVersion", value));
        run.jdkFeature().ifPresent(value -> properties.put("jdkFeature", value));
        run.minHeapBytes().ifPresent(value -> properties.put("minHeapBytes", value));
        run.initialHeapBytes().ifPresent(value -> properties.put("initialHeapBytes", value));
        run.maxHeapBytes().ifPresent(value -> properties.put("maxHeapBytes", value));
        run.regionBytes().ifPresent(value -> properties.put("regionBytes", value));
        run.totalCpus().ifPresent(value -> properties.put("totalCpus", value));
        run.availableCpus().ifPresent(value -> properties.put("availableCpus", value));
        run.parallelWorkers().ifPresent(value -> properties.put("parallelWorkers", value));
        run.concurrentWorkers().ifPresent(value -> properties.put("concurrentWorkers", value));
        run.compressedOops().ifPresent(value -> properties.put("compressedOops", value));
        run.memoryBytes().ifPresent(value -> properties.put("memoryBytes", value));
        // The blank keeps an empty list from being an empty text, which a recording does not tell from none.
        run.arguments().ifPresent(value -> properties.put("arguments", " " + String.join(" ", value)));
        settings(at, false, properties);
        settings(at, true, run.flags());
        JfrEvent event = writer.newEvent(LosslessTypes.RUN).begin(at);
        event.putString(run.name()).putString(run.format().orElse(null));
        event.putBoolean(run.pausesLogged()).putBoolean(ended);
        putMoment(event, run.first());
        putMoment(event, run.last()).commit();
    }

    void pause(long at, int id, Pause pause) {
        for (String mark : pause.marks()) {
            writer.newEvent(LosslessTypes.MARK)
                    .begin(at)
                    .putInt(id)
                    .putConstant(mark)
                    .commit();
        }
        pause.spaces()
                .forEach((name, sizes) -> putOccupancy(
                                spaceForm.begin(at).putInt(id).putConstant(name), Optional.of(sizes))
                        .commit());
        int phaseCount = phases(at, id, pause.phases(), "", 0);
        JfrEvent event =
                begin(pauseForm, at, pause.durationNanos(), pause).putInt(id).putLong(pause.id());
        event.putConstant(pause.kind()).putConstant(pause.cause().orElse(null));
        putOccupancy(event, pause.heap())
                .putLong(pause.cpu().map(CpuTimes::userNanos).orElse(ABSENT))
                .putLong(pause.cpu().map(CpuTimes::systemNanos).orElse(ABSENT))
                .putLong(pause.cpu().map(CpuTimes::realNanos).orElse(ABSENT))
                .putInt(pause.workers())
                .putInt(phaseCount);
        Ages ages = pause.ages().orElse(NO_AGES);
        event.putBoolean(pause.ages().isPresent())
                .putString(ages.bytesByAge()
                        .map(sizes -> text(sizes.stream().map(OptionalLong::of).toList()))
                        .orElse(null))
                .putInt(ages.threshold())
                .putInt(ages.maxThreshold())
                .putLong(ages.desiredSurvivorBytes())
                .putBoolean(ages.thresholdApplied())
                .commit();
    }

    void concurrentPhase(long at, ConcurrentPhase phase) {
        JfrEvent event = begin(concurrentForm, at, phase.durationNanos().orElse(0), phase)
                .putBoolean(phase.durationNanos().isPresent())
                .putLong(phase.id())
                .putConstant(phase.name())
                .putConstant(phase.cause().orElse(null))
                .putBoolean(phase.isCycle())
                .putBoolean(phase.youngOnly());
        putOccupancy(event, phase.heap()).putLong(phase.reclaimedBytes()).commit();
    }

    void safepoint(long at, Safepoint safepoint) {
        begin(safepointForm, at, safepoint.stoppedNanos(), safepoint)
                .putLong(safepoint.reachingNanos())
                .putConstant(safepoint.operation().orElse(null))
                .commit();
    }

    void stall(long at, AllocationStall stall) {
        JfrEvent event = begin(writer.newEvent(LosslessTypes.STALL), at, stall.durationNanos(), stall);
        event.putString(stall.thread().orElse(null)).commit();
    }

    void delay(long at, ThreadDelay delay) {
        begin(writer.newEvent(LosslessTypes.DELAY), at, delay.durationNanos(), delay)
                .putConstant(delay.kind())
                .putString(delay.thread().orElse(null))
                .commit();
    }

    void allocationCount(long at, AllocationCount count) {
        begin(writer.newEvent(LosslessTypes.ALLOCATION_COUNT), at, count.durationNanos(), count)
                .putLong(count.bytes())
                .putBoolean(count.isLowerBound())
                .commit();
    }

    void heapSample(long at, HeapSample sample) {
        begin(writer.newEvent(LosslessTypes.HEAP_SAMPLE), at, 0, sample)
                .putLong(sample.usedBytes())
                .putLong(sample.capacityBytes())
                .commit();
    }

    void notice(long at, Notice notice) {
        begin(writer.newEvent(LosslessTypes.NOTICE), at, 0, notice)
                .putString(notice.message())
                .commit();
    }

    void gap(long at, Gap gap) {
        JfrEvent event = begin(
                writer.newEvent(LosslessTypes.GAP), at, gap.durationNanos().orElse(0), gap);
        event.putBoolean(gap.durationNanos().isPresent())
                .putLong(gap.missingCollections())
                .commit();
    }

    void incomplete(long at, String reason) {
        writer.newEvent(LosslessTypes.INCOMPLETE).begin(at).putString(reason).commit();
    }

    void warning(long at, String message) {
        writer.newEvent(LosslessTypes.WARNING).begin(at).putString(message).commit();
    }

    /** {@return how many it wrote} */
    private int phases(long at, int id, List<Phase> siblings, String parentPath, int depth) {
        int count = siblings.size();
        for (Phase phase : siblings) {
            String path = depth == 0 ? phase.name() : parentPath + " > " + phase.name();
            for (WorkItem item : phase.items()) {
                itemForm.begin(at)
                        .putInt(id)
                        .putConstant(path)
                        .putConstant(item.name())
                        .putLong(item.count());
                putWorkers(itemForm, item.workers()).commit();
            }
            phaseForm
                    .begin(at)
                    .putInt(id)
                    .putConstant(path)
                    .putConstant(phase.name())
                    .putInt(depth)
                    .putLong(phase.durationNanos())
                    .putBoolean(phase.countsTowardParent())
                    .putBoolean(phase.isTimestamp());
            putWorkers(phaseForm, phase.workers()).commit();
            count += phases(at, id, phase.children(), path, depth + 1);
        }
        return count;
    }

    private static JfrEvent begin(JfrEvent form, long at, long durationNanos, Event event) {
        return putMoment(form.begin(at, durationNanos), event.start());
    }

    private static JfrEvent putMoment(JfrEvent event, Optional<Timestamp> moment) {
        if (moment.isEmpty()) {
            return event.putStruct(ABSENT, ABSENT, 0, ABSENT);
        }
        Timestamp known = moment.get();
        boolean isTicks = known.uptimeNanos().isEmpty() && known.epochNanos().orElse(ABSENT) != known.nanos();
        return event.putStruct(
                known.uptimeNanos().orElse(ABSENT),
                known.epochNanos().orElse(ABSENT),
                known.isOffsetKnown()
                        ? known.dateTime()
                                .map(time -> time.getOffset().getTotalSeconds())
                                .orElse(0)
                        : ABSENT,
                isTicks ? known.nanos() : ABSENT);
    }

    private static JfrEvent putOccupancy(JfrEvent event, Optional<Occupancy> occupancy) {
        if (occupancy.isEmpty()) {
            return event.putStruct(ABSENT, ABSENT, ABSENT);
        }
        Occupancy known = occupancy.get();
        return event.putStruct(
                known.beforeBytes(), known.afterBytes(), known.capacityBytes().orElse(ABSENT));
    }

    private static JfrEvent putWorkers(JfrEvent event, Optional<WorkerValues> workers) {
        if (workers.isEmpty()) {
            return event.putInt(OptionalInt.empty())
                    .putLong(ABSENT)
                    .putLong(ABSENT)
                    .putLong(ABSENT)
                    .putString(null);
        }
        WorkerValues values = workers.get();
        event.putInt(values.workers())
                .putLong(values.min())
                .putLong(values.max())
                .putLong(values.sum());
        return event.putString(text(values.slots()));
    }

    private static String text(List<OptionalLong> numbers) {
        StringJoiner text = new StringJoiner(" ");
        for (OptionalLong number : numbers) {
            text.add(number.isPresent() ? Long.toString(number.getAsLong()) : "-");
        }
        return text.toString();
    }

    private void settings(long at, boolean areFlags, Map<String, ?> settings) {
        JfrEvent event = writer.newEvent(LosslessTypes.SETTING);
        settings.forEach((name, value) -> event.begin(at)
                .putBoolean(areFlags)
                .putString(name)
                .putString(String.valueOf(value))
                .commit());
    }
}
