package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A count that a phase reports beside its time, such as {@code Dead} or {@code Scanned Cards}. */
public final class WorkItem {
    private final String name;
    private final long count;
    private final @Nullable WorkerValues workers;

    private WorkItem(String name, long count, @Nullable WorkerValues workers) {
        this.name = requireNonNull(name, "name");
        this.count = count;
        this.workers = workers;
    }

    /** {@return a plain count} */
    public static WorkItem of(String name, long count) {
        return new WorkItem(name, count, null);
    }

    /** {@return a count per worker} */
    public static WorkItem of(String name, WorkerValues workers) {
        return new WorkItem(name, workers.sum(), workers);
    }

    /** {@return the name as the JVM prints it, without the colon} */
    public String name() {
        return name;
    }

    /** {@return the count, over all workers} */
    public long count() {
        return count;
    }

    /** {@return how the count fell on the workers} */
    public Optional<WorkerValues> workers() {
        return Optional.ofNullable(workers);
    }

    @Nullable
    WorkerValues workerValues() {
        return workers;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WorkItem that
                && name.equals(that.name)
                && count == that.count
                && Objects.equals(workers, that.workers);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, count, workers);
    }

    @Override
    public String toString() {
        return name + "=" + count;
    }
}
