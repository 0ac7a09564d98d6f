package org.pauselens.phases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;

/**
 * A phase with a time for each worker. Workers may record at the same time, each under its own number.
 *
 * <p>Methods that take a worker throw {@link IndexOutOfBoundsException} if the recorder has no such worker, and those
 * that take a time throw {@link IllegalArgumentException} if it is negative.
 */
public final class ParallelPhase extends RecordedPhase {
    private final WorkerDataArray times;
    private final PhaseTimer[] timers;

    ParallelPhase(PhaseParent parent, String name, RowFormat.RowUnit unit) {
        super(parent, name);
        times = new WorkerDataArray(name, unit, workers);
        timers = new PhaseTimer[workers];
        Arrays.setAll(timers, worker -> new PhaseTimer(() -> stopTimer(worker)));
    }

    /**
     * {@return a new count for each worker, reported with this phase}
     *
     * @throws IllegalArgumentException if the name is blank or has a control character
     * @throws IndexOutOfBoundsException if the phase has {@link WorkerDataArray#MAX_WORK_ITEMS} already
     */
    public WorkerDataArray workItem(String name) {
        return times.createWorkItem(requireName(name), times.workItems().size());
    }

    /**
     * Sets a worker's time.
     *
     * @throws IllegalStateException if it already has one in this pause
     */
    public void record(int worker, long nanos) {
        times.set(worker, requireTime(nanos));
    }

    /**
     * Increases a worker's time.
     *
     * @throws IllegalStateException if it has none yet
     */
    public void add(int worker, long nanos) {
        times.add(worker, requireTime(nanos));
    }

    /** Sets a worker's time, or increases it if it has one. */
    public void recordOrAdd(int worker, long nanos) {
        times.setOrAdd(worker, requireTime(nanos));
    }

    /**
     * {@return a timer that will {@link #record} the worker's time until it is closed}
     *
     * @throws IllegalStateException if the worker has one open, or this is a row of timestamps
     */
    public PhaseTimer time(int worker) {
        if (isTimestamp()) {
            throw new IllegalStateException("'" + name() + "' holds moments, which are recorded and not timed");
        }
        times.startTimer(worker, clock.getAsLong());
        return timers[worker];
    }

    /** {@return the workers' times, with the work items in the order of their declaration} */
    public WorkerDataArray times() {
        return times;
    }

    private void stopTimer(int worker) {
        if (times.isTiming(worker)) {
            record(worker, times.stopTimer(worker, clock.getAsLong()));
        }
    }

    private boolean isTimestamp() {
        return times.unit() == RowFormat.RowUnit.TIMESTAMP;
    }

    @Override
    void reset() {
        super.reset();
        times.reset();
    }

    @Override
    Optional<Phase> ownTime() {
        for (int worker = 0; worker < workers; worker++) {
            if (times.isTiming(worker)) {
                throw new IllegalStateException("worker " + worker + " is still timing '" + name() + "'");
            }
        }
        return times.values()
                .map(values -> isTimestamp() ? Phase.timestamps(name(), values) : Phase.parallel(name(), values));
    }

    @Override
    List<WorkItem> items() {
        List<WorkItem> items = new ArrayList<>();
        for (WorkerDataArray item : times.workItems()) {
            item.values().ifPresent(values -> items.add(WorkItem.of(item.title(), values)));
        }
        return items;
    }

    @Override
    void print(PhasePrinter lines, PhasePlacement parent) {
        if (isOptional() && snapshot().isEmpty()) {
            return;
        }
        PhasePlacement place = parent.child(name());
        lines.row(name(), times.unit(), times.values().orElse(null), place);
        for (WorkerDataArray item : times.workItems()) {
            lines.row(item.title(), RowFormat.RowUnit.COUNT, item.values().orElse(null), place.item(true));
        }
        printChildren(lines, place);
    }
}
