package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A part of a pause, with the parts and counts inside it. A phase that the JVM skipped is not in the tree. Children can
 * exceed their parent, by rounding, and siblings can share a name.
 */
public final class Phase {
    private final String name;
    private final long durationNanos;
    private final @Nullable WorkerValues workers;
    private final List<Phase> children;
    private final List<WorkItem> items;
    private final RowRole role;

    private Phase(
            String name,
            long durationNanos,
            @Nullable WorkerValues workers,
            List<Phase> children,
            List<WorkItem> items,
            RowRole role) {
        this.name = requireNonNull(name, "name");
        this.durationNanos = durationNanos;
        this.workers = workers;
        this.children = children;
        this.items = items;
        this.role = role;
    }

    /** {@return a phase with one time} It is negative where a JVM's rounding made a remainder such as Other so. */
    public static Phase serial(String name, long durationNanos) {
        return new Phase(name, durationNanos, null, List.of(), List.of(), RowRole.TERM);
    }

    /** {@return a phase with a time per worker, in nanoseconds} */
    public static Phase parallel(String name, WorkerValues workerNanos) {
        return new Phase(
                name,
                shareNanos(workerNanos.sum(), workerNanos.workers()),
                workerNanos,
                List.of(),
                List.of(),
                RowRole.TERM);
    }

    /** {@return a row of moments, such as <code>GC Worker Start</code>: nanoseconds on a clock, not time spent} */
    public static Phase timestamps(String name, WorkerValues workerNanos) {
        return new Phase(name, 0, workerNanos, List.of(), List.of(), RowRole.MOMENTS);
    }

    static Phase of(
            PhaseRow row,
            long durationNanos,
            @Nullable WorkerValues workers,
            List<Phase> children,
            List<WorkItem> items) {
        return new Phase(row.name(), durationNanos, workers, List.copyOf(children), List.copyOf(items), row.role());
    }

    static long shareNanos(long sumNanos, int workers) {
        return Math.round((double) sumNanos / workers);
    }

    /** {@return this phase with the given children in place of its own} */
    public Phase withChildren(List<Phase> phases) {
        return new Phase(name, durationNanos, workers, List.copyOf(phases), items, role);
    }

    /** {@return this phase with the given work items in place of its own} */
    public Phase withItems(List<WorkItem> counts) {
        return new Phase(name, durationNanos, workers, children, List.copyOf(counts), role);
    }

    /** {@return this phase, left out of its parent's sum} */
    public Phase notCountingTowardParent() {
        return new Phase(name, durationNanos, workers, children, items, isTimestamp() ? role : RowRole.ASIDE);
    }

    /** {@return the name as the JVM prints it, without <code>(ms)</code> and the colon} */
    public String name() {
        return name;
    }

    /** {@return its share of the pause: its one time, or its workers' sum divided by their number; 0 for timestamps} */
    public long durationNanos() {
        return durationNanos;
    }

    /** {@return the workers' times in nanoseconds, if the phase is parallel} */
    public Optional<WorkerValues> workers() {
        return Optional.ofNullable(workers);
    }

    @Nullable
    WorkerValues workerValues() {
        return workers;
    }

    RowRole role() {
        return role;
    }

    boolean isLeaf() {
        return children.isEmpty() && items.isEmpty();
    }

    /** {@return the phases inside it, in the order of the input} */
    public List<Phase> children() {
        return children;
    }

    /** {@return its counts, in the order of the input} */
    public List<WorkItem> items() {
        return items;
    }

    /**
     * {@return whether it is a term of its parent's sum} {@code GC Worker Total} is not: it describes time that its
     * siblings already hold.
     */
    public boolean countsTowardParent() {
        return role == RowRole.TERM;
    }

    /** {@return whether the workers' values are moments and not durations} */
    public boolean isTimestamp() {
        return role == RowRole.MOMENTS;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Phase that
                && name.equals(that.name)
                && durationNanos == that.durationNanos
                && role == that.role
                && Objects.equals(workers, that.workers)
                && items.equals(that.items)
                && children.equals(that.children);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, durationNanos, workers, items, children);
    }

    @Override
    public String toString() {
        return name + " " + durationNanos / 1e6 + "ms" + (items.isEmpty() ? "" : " " + items)
                + (children.isEmpty() ? "" : " " + children);
    }
}
