package org.pauselens.summary;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Distribution;

/** The part of a summary that merges: adding two gives what adding all their events to one would. */
final class Totals {
    final Budget budget;
    final Map<String, KindTotals> kinds = new LinkedHashMap<>();
    final Map<String, Long> marks = new TreeMap<>();
    final SlowestPauses slowest = new SlowestPauses();
    final HeapTotals heap;
    final ConcurrentTotals cycles;
    final ConcurrentTotals cycleParts;
    final Sequence stalls;
    final SafepointTotals safepoints;

    /** Paused time and pauses, over the elapsed time of the runs whose pauses were logged. */
    final Rate paused = new Rate();

    final Rate pauseCount = new Rate();
    final Rate elapsed = new Rate();

    @Nullable
    CpuTimes cpu;

    Totals(SequenceProvider sequences) {
        budget = new Budget(sequences);
        heap = new HeapTotals(budget);
        cycles = new ConcurrentTotals(budget, true);
        cycleParts = new ConcurrentTotals(budget, false);
        stalls = sequences.create();
        safepoints = new SafepointTotals(budget);
    }

    static Optional<Distribution> unlessEmpty(Distribution values) {
        return values.count() == 0 ? Optional.empty() : Optional.of(values);
    }

    void add(String runName, Pause pause) {
        kind(pause.kind()).add(pause);
        slowest.add(runName, pause);
        addCpu(pause.cpu().orElse(null));
        if (!pause.marks().isEmpty()) {
            for (String mark : pause.marks()) {
                budget.count(marks, mark, 1);
            }
        }
    }

    private KindTotals kind(String name) {
        String key = budget.admit(kinds, name, Budget.MAX_KINDS);
        KindTotals kind = kinds.get(key);
        if (kind == null) {
            kind = new KindTotals(key, budget);
            kinds.put(key, kind);
        }
        return kind;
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

    void merge(Totals other) {
        for (KindTotals theirs : other.kinds.values()) {
            kind(theirs.name).merge(theirs);
        }
        for (Map.Entry<String, Long> mark : other.marks.entrySet()) {
            budget.count(marks, mark.getKey(), mark.getValue());
        }
        slowest.merge(other.slowest);
        heap.merge(other.heap);
        cycles.merge(other.cycles);
        cycleParts.merge(other.cycleParts);
        stalls.merge(other.stalls);
        safepoints.merge(other.safepoints);
        paused.merge(other.paused);
        pauseCount.merge(other.pauseCount);
        elapsed.merge(other.elapsed);
        addCpu(other.cpu);
    }

    void write(Encoder out) throws IOException {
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
        in.repeat(() -> budget.count(marks, in.text(), in.number()));
        slowest.read(in);
        heap.read(in);
        cycles.read(in);
        cycleParts.read(in);
        stalls.merge(in.sequence(budget.sequences()));
        safepoints.read(in);
        paused.read(in);
        pauseCount.read(in);
        elapsed.read(in);
        cpu = in.optional(() -> PauseCodec.readCpu(in)).orElse(null);
    }
}
