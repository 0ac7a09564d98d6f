package org.pauselens.summary;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.PhaseRow;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PhaseSummary;

/** One phase over many pauses, with the phases inside it. A tree's root stands for the pause and holds no figures. */
final class PhaseTotals {
    private final String name;
    private final boolean isPool;
    private final Budget budget;
    private final Sequence durations;
    private final ItemTotals items;
    private final Map<String, PhaseTotals> childrenByName = new HashMap<>();
    private PhaseTotals[] children = {};
    private boolean countsTowardParent = true;
    private int maxWorkers;
    private long totalNanos;

    /** Over pauses with several workers: the sums of their average time, and of the slowest one's lead on that. */
    private long parallelNanos;

    private long leadNanos;

    /** Time and lead for each slot of the kind's {@link DurationBuckets}, side by side. */
    private long[] bySlot = {};

    /** Siblings of one name add up within a pause, so its value enters the sequence only with the last of them. */
    private long heldNanos;

    /** Most phases take no time in most pauses, and those enter the sequence all at once. */
    private long heldZeros;

    PhaseTotals(String name, Budget budget) {
        this.name = name;
        this.isPool = name.equals(Budget.POOL);
        this.budget = budget;
        this.durations = budget.sequences().create();
        this.items = new ItemTotals(budget);
    }

    /** The totals that a phase inside this one goes to, unless it is left out. */
    @Nullable
    PhaseTotals childFor(PhaseRow row) {
        if (isPool || row.isTimestamp()) {
            return null;
        }
        PhaseTotals child = child(row.name());
        child.countsTowardParent &= row.countsTowardParent();
        return child;
    }

    ItemTotals.Sum item(String itemName) {
        return items.sum(itemName);
    }

    void add(PhaseTable table, int row, boolean isLastInPause, int slot) {
        long nanos = table.value(row);
        int workers = table.workers(row);
        long lead = 0;
        if (workers > maxWorkers) {
            maxWorkers = workers;
        }
        if (workers > 1) {
            lead = Load.leadNanos(nanos, table.max(row), table.sum(row));
            leadNanos += lead;
            parallelNanos += nanos;
        }
        if (nanos != 0) {
            totalNanos += nanos;
            addToSlot(slot, nanos, lead);
        }
        long inPause = heldNanos + nanos;
        heldNanos = isLastInPause ? 0 : inPause;
        if (isLastInPause && inPause > 0) {
            durations.add(inPause);
        } else if (isLastInPause) {
            heldZeros++;
        }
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

    /** Call it before the tree is read. */
    void flushAll() {
        if (heldZeros > 0) {
            durations.add(0, heldZeros);
            heldZeros = 0;
        }
        for (PhaseTotals child : children) {
            child.flushAll();
        }
    }

    private PhaseTotals child(String childName) {
        PhaseTotals known = childrenByName.get(childName);
        if (known != null) {
            return known;
        }
        if (!childName.equals(Budget.POOL) && !budget.admitPhase()) {
            return child(Budget.POOL);
        }
        PhaseTotals child = new PhaseTotals(childName, budget);
        children = Arrays.copyOf(children, children.length + 1);
        children[children.length - 1] = child;
        childrenByName.put(childName, child);
        return child;
    }

    /** Adds another tree, given the slot here for each of its slots; with no slots, leaves the buckets out. */
    void merge(PhaseTotals other, int[] slotsHere) {
        durations.merge(other.durations);
        items.merge(other.items);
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
            for (PhaseTotals theirs : other.children) {
                child(theirs.name).merge(theirs, slotsHere);
            }
        }
    }

    /** The children in an average pause of a band. */
    List<Load> loads(DurationBuckets.Band band) {
        List<Load> loads = new ArrayList<>();
        for (PhaseTotals child : children) {
            if (child.countsTowardParent) {
                long nanos = 0;
                long lead = 0;
                for (int slot : band.slots) {
                    nanos += child.inSlot(slot, 0);
                    lead += child.inSlot(slot, 1);
                }
                loads.add(child.load(nanos / band.pauses, lead / band.pauses, child.loads(band)));
            }
        }
        return loads;
    }

    /** The children in an average of all pauses. */
    List<Load> loads(long pauses) {
        List<Load> loads = new ArrayList<>();
        for (PhaseTotals child : children) {
            if (child.countsTowardParent) {
                loads.add(child.load(child.totalNanos / pauses, child.leadNanos / pauses, child.loads(pauses)));
            }
        }
        return loads;
    }

    private Load load(long nanos, long lead, List<Load> inside) {
        return new Load(name, nanos, lead, maxWorkers > 0, inside);
    }

    List<PhaseSummary> viewChildren(List<String> path) {
        List<PhaseSummary> views = new ArrayList<>(children.length);
        for (PhaseTotals child : children) {
            views.add(child.view(Breakdowns.append(path, child.name)));
        }
        return List.copyOf(views);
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
                items.view(),
                viewChildren(path));
    }

    void writeChildren(Encoder out, int[] slots) throws IOException {
        out.list(Arrays.asList(children), child -> child.write(out, slots));
    }

    private void write(Encoder out, int[] slots) throws IOException {
        out.text(name);
        out.sequence(durations);
        out.flag(countsTowardParent);
        out.numbers(maxWorkers, totalNanos, parallelNanos, leadNanos);
        for (int slot : slots) {
            out.numbers(inSlot(slot, 0), inSlot(slot, 1));
        }
        out.map(items.view(), out::number);
        writeChildren(out, slots);
    }

    void readChildren(Decoder in, int[] slots) throws IOException {
        in.repeat(() -> child(in.text()).read(in, slots));
    }

    private void read(Decoder in, int[] slots) throws IOException {
        durations.merge(in.sequence(budget.sequences()));
        countsTowardParent = in.flag();
        maxWorkers = in.integer();
        totalNanos = in.number();
        parallelNanos = in.number();
        leadNanos = in.number();
        for (int slot : slots) {
            addToSlot(slot, in.number(), in.number());
        }
        in.repeat(() -> items.sum(in.text()).count += in.number());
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
