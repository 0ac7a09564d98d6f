package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Distribution;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;
import org.pauselens.summary.codec.PauseCodec;

/** The part of a summary that merges: adding two gives what adding all their events to one would. */
public final class Totals {
    public final NameLimits limits;
    final Map<String, KindTotals> kinds = new LinkedHashMap<>();
    public final Map<String, Long> marks = new TreeMap<>();
    final SlowestPauses slowest = new SlowestPauses();
    public final HeapTotals heap;
    public final ConcurrentTotals cycles;
    public final ConcurrentTotals cycleParts;
    public final Sequence stalls;
    public final SafepointTotals safepoints;
    public final CostTotals cost;

    /** Paused time and pauses, over the elapsed time of the runs whose pauses were logged. */
    public final Rate paused = new Rate();

    public final Rate pauseCount = new Rate();
    public final Rate elapsed = new Rate();

    @Nullable
    public CpuTimes cpu;

    public Totals(SequenceProvider sequences) {
        limits = new NameLimits(sequences);
        heap = new HeapTotals(limits);
        cycles = new ConcurrentTotals(limits, true);
        cycleParts = new ConcurrentTotals(limits, false);
        stalls = sequences.create();
        safepoints = new SafepointTotals(limits);
        cost = new CostTotals(limits);
    }

    public static Optional<Distribution> unlessEmpty(Distribution values) {
        return values.count() == 0 ? Optional.empty() : Optional.of(values);
    }

    public void add(String runName, Pause pause) {
        kind(pause.kind()).add(pause);
        slowest.add(runName, pause);
        cost.add(pause);
        addCpu(pause.cpu().orElse(null));
        pause.marks().forEach(mark -> limits.count(marks, mark, 1));
    }

    private KindTotals kind(String name) {
        return limits.valueFor(kinds, name, NameLimits.MAX_KINDS, key -> new KindTotals(key, limits));
    }

    private void addCpu(@Nullable CpuTimes more) {
        if (more != null) {
            cpu = cpu == null
                    ? more
                    : CpuTimes.of(
                            Math.addExact(cpu.userNanos(), more.userNanos()),
                            Math.addExact(cpu.systemNanos(), more.systemNanos()),
                            Math.addExact(cpu.realNanos(), more.realNanos()));
        }
    }

    public void merge(Totals other) {
        other.kinds.forEach((name, theirs) -> kind(name).merge(theirs));
        other.marks.forEach((mark, count) -> limits.count(marks, mark, count));
        slowest.merge(other.slowest);
        heap.merge(other.heap);
        cycles.merge(other.cycles);
        cycleParts.merge(other.cycleParts);
        stalls.merge(other.stalls);
        safepoints.merge(other.safepoints);
        cost.merge(other.cost);
        paused.merge(other.paused);
        pauseCount.merge(other.pauseCount);
        elapsed.merge(other.elapsed);
        addCpu(other.cpu);
    }

    /** Ends a single run, whose rates need its elapsed time and whose name may have changed. */
    public void endRun(Run run, OptionalLong elapsedNanos) {
        long pauses = kinds.values().stream()
                .mapToLong(kind -> kind.durations.count())
                .sum();
        if (run.pausesLogged() || pauses > 0) {
            paused.add(
                    kinds.values().stream()
                            .mapToLong(kind -> kind.durations.sum())
                            .sum(),
                    elapsedNanos);
            pauseCount.add(pauses, elapsedNanos);
        }
        elapsedNanos.ifPresent(nanos -> elapsed.add(nanos, elapsedNanos));
        slowest.rename(run.name());
        cost.endRun(run, elapsedNanos, cpu);
    }

    /** Writes all but the {@link #cost}, in the layout of format 1. */
    public void write(Encoder out) throws IOException {
        out.map(kinds, kind -> kind.write(out));
        out.map(marks, out::number);
        slowest.write(out);
        heap.write(out);
        cycles.write(out);
        cycleParts.write(out);
        out.sequence(stalls);
        safepoints.write(out);
        paused.write(out);
        pauseCount.write(out);
        elapsed.write(out);
        out.optional(Optional.ofNullable(cpu), times -> PauseCodec.writeCpu(out, times));
    }

    void read(Decoder in) throws IOException {
        in.repeat(() -> kind(in.text()).read(in));
        in.repeat(() -> limits.count(marks, in.text(), in.number()));
        slowest.read(in);
        heap.read(in);
        cycles.read(in);
        cycleParts.read(in);
        stalls.merge(in.sequence(limits.sequences()));
        safepoints.read(in);
        paused.read(in);
        pauseCount.read(in);
        elapsed.read(in);
        cpu = in.optional(() -> PauseCodec.readCpu(in)).orElse(null);
    }
}
