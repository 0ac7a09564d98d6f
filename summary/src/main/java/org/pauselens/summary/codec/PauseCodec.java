package org.pauselens.summary.codec;

import java.io.IOException;
import java.util.LinkedHashSet;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;

/** The saved form of a {@link Pause} and its parts. */
public final class PauseCodec {
    private PauseCodec() {}

    public static void write(Encoder out, Pause pause) throws IOException {
        out.text(pause.kind());
        out.number(pause.durationNanos());
        out.optional(pause.id());
        out.optional(pause.start(), start -> RunCodec.writeTimestamp(out, start));
        out.optional(pause.cause(), out::text);
        out.list(pause.marks(), out::text);
        out.optional(pause.heap(), heap -> writeOccupancy(out, heap));
        out.map(pause.spaces(), space -> writeOccupancy(out, space));
        out.optional(pause.cpu(), cpu -> writeCpu(out, cpu));
        out.optional(pause.workers());
        out.list(pause.phases(), phase -> writePhase(out, phase));
        out.optional(pause.ages(), ages -> writeAges(out, ages));
    }

    public static Pause read(Decoder in) throws IOException {
        Pause.Builder pause = Pause.builder(in.text(), in.number());
        in.optionalLong().ifPresent(pause::id);
        in.optional(() -> RunCodec.readTimestamp(in)).ifPresent(pause::start);
        in.optional(in::text).ifPresent(pause::cause);
        pause.marks(new LinkedHashSet<>(in.list(in::text)));
        in.optional(() -> readOccupancy(in)).ifPresent(pause::heap);
        pause.spaces(in.map(() -> readOccupancy(in)));
        in.optional(() -> readCpu(in)).ifPresent(pause::cpu);
        in.optionalInt().ifPresent(pause::workers);
        pause.phases(in.list(() -> readPhase(in)));
        in.optional(() -> readAges(in)).ifPresent(pause::ages);
        return pause.build();
    }

    private static void writePhase(Encoder out, Phase phase) throws IOException {
        out.text(phase.name());
        out.optional(phase.workers(), workers -> writeWorkers(out, workers));
        out.number(phase.durationNanos());
        out.flag(phase.isTimestamp());
        out.flag(phase.countsTowardParent());
        out.list(phase.items(), item -> {
            out.text(item.name());
            out.number(item.count());
            out.optional(item.workers(), workers -> writeWorkers(out, workers));
        });
        out.list(phase.children(), child -> writePhase(out, child));
    }

    private static Phase readPhase(Decoder in) throws IOException {
        String name = in.text();
        WorkerValues workers = in.optional(() -> readWorkers(in)).orElse(null);
        long nanos = in.number();
        boolean isTimestamp = in.flag();
        Phase phase = workers == null
                ? Phase.serial(name, nanos)
                : isTimestamp ? Phase.timestamps(name, workers) : Phase.parallel(name, workers);
        return (in.flag() ? phase : phase.notCountingTowardParent())
                .withItems(in.list(() -> readItem(in)))
                .withChildren(in.list(() -> readPhase(in)));
    }

    private static WorkItem readItem(Decoder in) throws IOException {
        String name = in.text();
        long count = in.number();
        return in.flag() ? WorkItem.of(name, readWorkers(in)) : WorkItem.of(name, count);
    }

    private static void writeWorkers(Encoder out, WorkerValues workers) throws IOException {
        out.numbers(workers.workers(), workers.min(), workers.max(), workers.sum());
        out.list(workers.slots(), out::optional);
    }

    private static WorkerValues readWorkers(Decoder in) throws IOException {
        return WorkerValues.of(in.integer(), in.number(), in.number(), in.number())
                .withSlots(in.list(in::optionalLong));
    }

    public static void writeOccupancy(Encoder out, Occupancy space) throws IOException {
        out.numbers(space.beforeBytes(), space.afterBytes());
        out.optional(space.capacityBytes());
    }

    public static Occupancy readOccupancy(Decoder in) throws IOException {
        long before = in.number();
        long after = in.number();
        return in.flag() ? Occupancy.of(before, after, in.number()) : Occupancy.of(before, after);
    }

    public static void writeCpu(Encoder out, CpuTimes cpu) throws IOException {
        out.numbers(cpu.userNanos(), cpu.systemNanos(), cpu.realNanos());
    }

    public static CpuTimes readCpu(Decoder in) throws IOException {
        return CpuTimes.of(in.number(), in.number(), in.number());
    }

    public static void writeAges(Encoder out, Ages ages) throws IOException {
        out.optional(ages.bytesByAge(), bytes -> out.list(bytes, out::number));
        out.optional(ages.threshold());
        out.optional(ages.maxThreshold());
        out.optional(ages.desiredSurvivorBytes());
        out.flag(ages.thresholdApplied());
    }

    public static Ages readAges(Decoder in) throws IOException {
        Ages.Builder ages = Ages.builder();
        in.optional(() -> in.list(in::number)).ifPresent(ages::bytesByAge);
        in.optionalInt().ifPresent(ages::threshold);
        in.optionalInt().ifPresent(ages::maxThreshold);
        in.optionalLong().ifPresent(ages::desiredSurvivorBytes);
        return ages.thresholdApplied(in.flag()).build();
    }
}
