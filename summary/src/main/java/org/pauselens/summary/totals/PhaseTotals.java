package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.PhaseRow;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.summary.attribution.PhaseLoad;
import org.pauselens.summary.attribution.WaitAttribution;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** One phase over many pauses, with the phases inside it. A tree's root stands for the pause and holds no figures. */
final class PhaseTotals {
    private final String name;
    private final boolean isPool;
    private final NameLimits limits;
    private final Sequence durations;
    private final Map<String, Long> items = new LinkedHashMap<>();
    private final Map<String, PhaseTotals> children = new LinkedHashMap<>();
    private boolean countsTowardParent = true;
    private int maxWorkers;
    private long totalNanos;

    /** Summed over the pauses with several workers: their average time, and how much longer the slowest one took. */
    private long parallelNanos;

    private long leadNanos;

    /** Time and lead for each slot of the kind's {@link DurationBuckets}, side by side. */
    private long[] bySlot = {};

    /** A pause may list this phase twice, so its time there is added up before it enters the sequence. -1 between pauses. */
    private long inPauseNanos = -1;

    PhaseTotals(String name, NameLimits limits) {
        this.name = name;
        this.isPool = name.equals(NameLimits.POOL);
        this.limits = limits;
        this.durations = limits.sequences().create();
    }

    /** Adds the phases of a pause below this root. The pause lies in the given slot of its kind's buckets. */
    void addPause(PhaseTable table, int slot) {
        List<PhaseRow> rows = table.rows();
        List<PhaseTotals> met = new ArrayList<>(rows.size());
        @Nullable PhaseTotals[] parents = new PhaseTotals[rows.size() + 1];
        parents[0] = this;
        for (int i = 0; i < rows.size(); i++) {
            PhaseRow row = rows.get(i);
            PhaseTotals parent = parents[row.depth()];
            parents[row.depth() + 1] = null;
            if (parent != null && row.isItem()) {
                limits.count(parent.items, row.name(), table.value(i));
            } else if (parent != null && !parent.isPool && !row.isTimestamp()) {
                PhaseTotals phase = parent.child(row.name());
                phase.countsTowardParent &= row.countsTowardParent();
                phase.addRow(table, i, slot);
                parents[row.depth() + 1] = phase;
                met.add(phase);
            }
        }
        for (PhaseTotals phase : met) {
            if (phase.inPauseNanos >= 0) {
                phase.durations.add(phase.inPauseNanos);
                phase.inPauseNanos = -1;
            }
        }
    }

    private void addRow(PhaseTable table, int row, int slot) {
        long nanos = table.value(row);
        int workers = table.workers(row);
        long lead = 0;
        maxWorkers = Math.max(maxWorkers, workers);
        if (workers > 1) {
            lead = PhaseLoad.leadNanos(nanos, table.max(row), table.sum(row));
            leadNanos += lead;
            parallelNanos += nanos;
        }
        if (nanos != 0) {
            totalNanos += nanos;
            addToSlot(slot, nanos, lead);
        }
        inPauseNanos = Math.max(0, Math.max(0, inPauseNanos) + nanos);
    }

    private void addToSlot(int slot, long nanos, long lead) {
        if (2 * slot >= bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, 2 * slot + 16);
        }
        bySlot[2 * slot] += nanos;
        bySlot[2 * slot + 1] += lead;
    }

    private long inSlot(int slot, int offset) {
        return 2 * slot < bySlot.length ? bySlot[2 * slot + offset] : 0;
    }

    private PhaseTotals child(String childName) {
        PhaseTotals known = children.get(childName);
        if (known != null) {
            return known;
        }
        String key = childName.equals(NameLimits.POOL) || limits.admitPhase() ? childName : NameLimits.POOL;
        return children.computeIfAbsent(key, admitted -> new PhaseTotals(admitted, limits));
    }

    /** Adds another tree, given the slot here for each of its slots; with no slots, leaves the buckets out. */
    void merge(PhaseTotals other, int[] slotsHere) {
        durations.merge(other.durations);
        other.items.forEach((item, count) -> limits.count(items, item, count));
        countsTowardParent &= other.countsTowardParent;
        maxWorkers = Math.max(maxWorkers, other.maxWorkers);
        totalNanos += other.totalNanos;
        parallelNanos += other.parallelNanos;
        leadNanos += other.leadNanos;
        for (int slot = 0; slot < slotsHere.length; slot++) {
            if (other.inSlot(slot, 0) != 0 || other.inSlot(slot, 1) != 0) {
                addToSlot(slotsHere[slot], other.inSlot(slot, 0), other.inSlot(slot, 1));
            }
        }
        if (!isPool) {
            other.children.forEach((child, theirs) -> child(child).merge(theirs, slotsHere));
        }
    }

    /** The children in an average pause of a band. */
    List<PhaseLoad> loads(DurationBuckets.Band band) {
        return loads(band.pauses, phase -> phase.inBand(band, 0), phase -> phase.inBand(band, 1));
    }

    /** The children in an average of all pauses. */
    List<PhaseLoad> loads(long pauses) {
        return loads(pauses, phase -> phase.totalNanos, phase -> phase.leadNanos);
    }

    private List<PhaseLoad> loads(long pauses, ToLongFunction<PhaseTotals> nanos, ToLongFunction<PhaseTotals> lead) {
        return children.values().stream()
                .filter(child -> child.countsTowardParent)
                .map(child -> new PhaseLoad(
                        child.name,
                        nanos.applyAsLong(child) / pauses,
                        lead.applyAsLong(child) / pauses,
                        child.maxWorkers > 0,
                        child.loads(pauses, nanos, lead)))
                .toList();
    }

    private long inBand(DurationBuckets.Band band, int offset) {
        return Arrays.stream(band.slots).mapToLong(slot -> inSlot(slot, offset)).sum();
    }

    List<PhaseSummary> viewChildren(List<String> path) {
        return children.values().stream()
                .map(child -> child.view(WaitAttribution.append(path, child.name)))
                .toList();
    }

    private PhaseSummary view(List<String> path) {
        return new View(
                name,
                path,
                totalNanos,
                durations,
                parallelNanos > 0 ? OptionalDouble.of(1 + (double) leadNanos / parallelNanos) : OptionalDouble.empty(),
                maxWorkers > 0 ? OptionalInt.of(maxWorkers) : OptionalInt.empty(),
                countsTowardParent,
                Collections.unmodifiableMap(items),
                viewChildren(path));
    }

    void writeChildren(Encoder out, int[] slots) throws IOException {
        out.list(children.values(), child -> child.write(out, slots));
    }

    private void write(Encoder out, int[] slots) throws IOException {
        out.text(name);
        out.sequence(durations);
        out.flag(countsTowardParent);
        out.numbers(maxWorkers, totalNanos, parallelNanos, leadNanos);
        for (int slot : slots) {
            out.numbers(inSlot(slot, 0), inSlot(slot, 1));
        }
        out.map(items, out::number);
        writeChildren(out, slots);
    }

    void readChildren(Decoder in, int[] slots) throws IOException {
        in.repeat(() -> child(in.text()).read(in, slots));
    }

    private void read(Decoder in, int[] slots) throws IOException {
        durations.merge(in.sequence(limits.sequences()));
        countsTowardParent = in.flag();
        maxWorkers = in.integer();
        totalNanos = in.number();
        parallelNanos = in.number();
        leadNanos = in.number();
        for (int slot : slots) {
            addToSlot(slot, in.number(), in.number());
        }
        in.repeat(() -> limits.count(items, in.text(), in.number()));
        readChildren(in, slots);
    }

    private record View(
            String name,
            List<String> path,
            long totalNanos,
            Distribution durations,
            OptionalDouble workerBalance,
            OptionalInt maxWorkers,
            boolean countsTowardParent,
            Map<String, Long> items,
            List<PhaseSummary> children)
            implements PhaseSummary {}
}
