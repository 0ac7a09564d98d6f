package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pause's phases and work items as rows, numbered from 0, each phase before all that is inside it. It holds what {@link
 * Pause#phases()} does, for code that looks at every pause of a long run. A pause often has the {@link #rows()} of the one
 * before. Ask {@link #hasRows} at every pause: while it says yes, the rows that were found once are still the right ones.
 *
 * <p>It is immutable. To compare two tables, compare their {@link #phases()}. A method that is given the number of no row
 * throws {@link IndexOutOfBoundsException}.
 */
public final class PhaseTable {
    static final PhaseTable EMPTY = new PhaseTable(List.of(), new long[0], null);

    // The places of a row's figures.
    private static final int VALUE = 0;
    private static final int WORKERS = 1;
    private static final int MAX = 2;
    private static final int SUM = 3;
    private static final int MIN = 4;
    private static final int FIGURES = 5;

    private final List<PhaseRow> rows;
    private final long[] figures;

    /** By row, the workers' values of those rows that have each worker's own. */
    private final @Nullable WorkerValues @Nullable [] withSlots;

    /** Made when it is first asked for. Threads that race make equal ones. */
    private @Nullable List<Phase> tree;

    private PhaseTable(List<PhaseRow> rows, long[] figures, @Nullable WorkerValues @Nullable [] withSlots) {
        this.rows = rows;
        this.figures = figures;
        this.withSlots = withSlots;
    }

    /** {@return the table of the given top-level phases} */
    public static PhaseTable of(List<Phase> phases) {
        if (phases.isEmpty()) {
            return EMPTY;
        }
        List<Phase> tree = List.copyOf(phases);
        Builder builder = builder();
        for (int i = 0; i < tree.size(); i++) {
            builder.add(0, tree.get(i));
        }
        PhaseTable table = builder.build();
        table.tree = tree;
        return table;
    }

    /** {@return an empty builder} Keep it from pause to pause, so that their tables share their rows. */
    public static Builder builder() {
        return new Builder();
    }

    /** {@return what its rows are} */
    public List<PhaseRow> rows() {
        return rows;
    }

    /** {@return whether its rows equal the given ones} That takes no time if it shares the list. */
    @SuppressWarnings("ReferenceEquality")
    public boolean hasRows(List<PhaseRow> others) {
        return rows == others || (rows.size() == others.size() && rows.equals(others));
    }

    /** {@return a phase's {@linkplain Phase#durationNanos() duration} or a work item's count} */
    public long value(int row) {
        return figures[row * FIGURES + VALUE];
    }

    /** {@return how many workers a row has values of; 0 if it has one value} */
    public int workers(int row) {
        return (int) figures[row * FIGURES + WORKERS];
    }

    /** {@return the least of a row's workers' values, or its one value} */
    public long min(int row) {
        return figures[row * FIGURES + (workers(row) == 0 ? VALUE : MIN)];
    }

    /** {@return the greatest of a row's workers' values, or its one value} */
    public long max(int row) {
        return figures[row * FIGURES + MAX];
    }

    /** {@return the sum of a row's workers' values, or its one value} */
    public long sum(int row) {
        return figures[row * FIGURES + SUM];
    }

    /** {@return the top-level phases} */
    public List<Phase> phases() {
        List<Phase> made = tree;
        if (made == null) {
            List<Phase> top = new ArrayList<>();
            gather(0, 0, top, List.of());
            made = List.copyOf(top);
            tree = made;
        }
        return made;
    }

    /**
     * {@return the phase in a row, with all that is inside it}
     *
     * @throws IllegalArgumentException if the row is a work item
     */
    public Phase phase(int row) {
        PhaseRow heading = rows.get(row);
        if (heading.isItem()) {
            throw new IllegalArgumentException("row " + row + " is the work item " + heading.name());
        }
        List<Phase> children = List.of();
        List<WorkItem> items = List.of();
        if (row + 1 < rows.size() && rows.get(row + 1).depth() > heading.depth()) {
            children = new ArrayList<>();
            items = new ArrayList<>();
            gather(row + 1, heading.depth() + 1, children, items);
        }
        return Phase.of(heading, value(row), workerValues(row), children, items);
    }

    private void gather(int firstRow, int depth, List<Phase> phases, List<WorkItem> items) {
        for (int row = firstRow; row < rows.size() && rows.get(row).depth() >= depth; row++) {
            PhaseRow heading = rows.get(row);
            if (heading.depth() == depth && heading.isItem()) {
                WorkerValues each = workerValues(row);
                items.add(each == null ? WorkItem.of(heading.name(), value(row)) : WorkItem.of(heading.name(), each));
            } else if (heading.depth() == depth) {
                phases.add(phase(row));
            }
        }
    }

    private @Nullable WorkerValues workerValues(int row) {
        if (withSlots != null && row < withSlots.length && withSlots[row] != null) {
            return withSlots[row];
        }
        return workers(row) == 0 ? null : WorkerValues.of(workers(row), min(row), max(row), sum(row));
    }

    @Override
    public String toString() {
        return phases().toString();
    }

    /** Collects the rows of one {@link PhaseTable} after another, in order. Not thread-safe. */
    public static final class Builder {
        /** Past {@link #size} it still has those of earlier tables. The last place stays empty. */
        private @Nullable PhaseRow[] rows = new PhaseRow[1];

        private List<PhaseRow> lastRows = List.of();
        private boolean rowsChanged;
        private long[] figures = {};
        private @Nullable WorkerValues @Nullable [] withSlots;
        private int size;

        private Builder() {}

        /**
         * Adds a phase, then its work items, then its children.
         *
         * @throws IllegalArgumentException if the depth is negative
         */
        public Builder add(int depth, Phase phase) {
            PhaseRow old = rows[size];
            PhaseRow row = old != null && old.describes(depth, phase) ? old : PhaseRow.of(depth, phase);
            put(row, phase.durationNanos(), phase.workerValues());
            if (!phase.isLeaf()) {
                addInside(depth + 1, phase);
            }
            return this;
        }

        private void addInside(int depth, Phase parent) {
            for (WorkItem item : parent.items()) {
                add(depth, item);
            }
            for (Phase child : parent.children()) {
                add(depth, child);
            }
        }

        /**
         * Adds a work item.
         *
         * @throws IllegalArgumentException if the depth is negative
         */
        public Builder add(int depth, WorkItem item) {
            PhaseRow old = rows[size];
            put(
                    old != null && old.describes(depth, item) ? old : PhaseRow.of(depth, item),
                    item.count(),
                    item.workerValues());
            return this;
        }

        /**
         * Adds a row with one value: a duration in nanoseconds, or a count.
         *
         * @throws IllegalArgumentException if the row is one of timestamps
         */
        public Builder add(PhaseRow row, long value) {
            if (row.isTimestamp()) {
                throw needsWorkers(row);
            }
            put(row, value, null);
            return this;
        }

        private static IllegalArgumentException needsWorkers(PhaseRow row) {
            return new IllegalArgumentException(row.name() + " needs a value per worker");
        }

        /**
         * Adds a row with a value per worker, as {@link WorkerValues#of(int, long, long, long)} takes them.
         *
         * @throws IllegalArgumentException if there is no worker
         */
        public Builder add(PhaseRow row, int workers, long min, long max, long sum) {
            WorkerValues.requireAny(workers);
            long value = row.isTimestamp() ? 0 : row.isItem() || sum == 0 ? sum : Phase.shareNanos(sum, workers);
            int at = place(row);
            long[] array = figures;
            array[at + VALUE] = value;
            array[at + WORKERS] = workers;
            array[at + MAX] = max;
            array[at + SUM] = sum;
            array[at + MIN] = min;
            return this;
        }

        private void put(PhaseRow row, long value, @Nullable WorkerValues each) {
            int at = place(row);
            long[] array = figures;
            array[at + VALUE] = value;
            if (each == null) {
                array[at + WORKERS] = 0;
                array[at + MAX] = value;
                array[at + SUM] = value;
                return;
            }
            array[at + WORKERS] = each.workers();
            array[at + MAX] = each.max();
            array[at + SUM] = each.sum();
            array[at + MIN] = each.min();
            if (each.hasSlots()) {
                keep(each);
            }
        }

        /** Appends a row, and returns where its figures go. */
        @SuppressWarnings("ReferenceEquality") // A row that is only equal takes the long way.
        private int place(PhaseRow row) {
            if (rows[size] != row) {
                replace(row);
            }
            return size++ * FIGURES;
        }

        private void replace(PhaseRow row) {
            if (size == rows.length - 1) {
                rows = Arrays.copyOf(rows, 2 * rows.length + 1);
                figures = Arrays.copyOf(figures, rows.length * FIGURES);
            }
            rowsChanged |= !row.equals(rows[size]);
            rows[size] = row;
        }

        private void keep(WorkerValues ofLatestRow) {
            if (withSlots == null || withSlots.length < size) {
                withSlots = withSlots == null ? new WorkerValues[2 * size] : Arrays.copyOf(withSlots, 2 * size);
            }
            withSlots[size - 1] = ofLatestRow;
        }

        /**
         * {@return the table of the rows so far} The builder is then empty again.
         *
         * @throws IllegalArgumentException if a work item, or a phase below the top, is inside no phase
         */
        public PhaseTable build() {
            int count = size;
            @Nullable WorkerValues[] slots = withSlots;
            size = 0;
            withSlots = null;
            if (count == 0) {
                return EMPTY;
            } else if (rowsChanged || count != lastRows.size()) {
                lastRows = freeze(count);
                rowsChanged = false;
            }
            return new PhaseTable(lastRows, Arrays.copyOf(figures, count * FIGURES), slots);
        }

        private List<PhaseRow> freeze(int count) {
            List<PhaseRow> list = new ArrayList<>(count);
            for (int i = 0, open = 0; i < count; i++) {
                PhaseRow row = requireNonNull(rows[i]);
                if (row.depth() > open || (row.isItem() && row.depth() == 0)) {
                    throw new IllegalArgumentException(row.name() + " at depth " + row.depth() + " is inside no phase");
                }
                open = row.isItem() ? row.depth() : row.depth() + 1;
                list.add(row);
            }
            return List.copyOf(list);
        }
    }
}
