package org.pauselens.phases;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.pauselens.api.event.Phase;

/**
 * Something under which phases are declared: a recorder or another phase. They are reported in the order of declaration.
 *
 * <p>Each method throws {@link IllegalArgumentException} for a name that is blank, has a control character or is already
 * taken under this parent.
 */
public abstract sealed class PhaseParent permits PhaseRecorder, RecordedPhase {
    final int workers;
    final LongSupplier clock;
    final List<RecordedPhase> children = new ArrayList<>();

    PhaseParent(int workers, LongSupplier clock) {
        this.workers = workers;
        this.clock = Objects.requireNonNull(clock, "clock");
    }

    /** {@return a new phase with one time} In a pause in which it is not timed, it is the sum of its own phases. */
    public final SerialPhase serial(String name) {
        return adopt(new SerialPhase(this, name));
    }

    /** {@return a new phase with a time for each worker} */
    public final ParallelPhase parallel(String name) {
        return adopt(new ParallelPhase(this, name, RowFormat.RowUnit.TIME));
    }

    /** {@return a new row with a moment for each worker, such as when it started} It is no part of any sum. */
    public final ParallelPhase timestamps(String name) {
        return adopt(new ParallelPhase(this, name, RowFormat.RowUnit.TIMESTAMP));
    }

    private <T extends RecordedPhase> T adopt(T child) {
        for (RecordedPhase sibling : children) {
            if (sibling.name().equals(child.name())) {
                throw new IllegalArgumentException("there is already a phase '" + child.name() + "' here");
            }
        }
        children.add(child);
        return child;
    }

    static String requireName(String name) {
        if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a name must be one line of text: '" + name + "'");
        }
        return name;
    }

    /** Forgets what was recorded here and below. */
    void reset() {
        for (int i = 0; i < children.size(); i++) {
            children.get(i).reset();
        }
    }

    /** The children in which anything was recorded. */
    final List<Phase> recordedChildren() {
        List<Phase> phases = new ArrayList<>();
        for (RecordedPhase child : children) {
            child.snapshot().ifPresent(phases::add);
        }
        return phases;
    }

    final void printChildren(PhasePrinter lines, PhasePlacement place) {
        for (RecordedPhase child : children) {
            child.print(lines, place);
        }
    }

    static long sumOfCounted(List<Phase> phases) {
        long sum = 0;
        for (Phase phase : phases) {
            sum = Math.addExact(sum, phase.countsTowardParent() ? phase.durationNanos() : 0);
        }
        return sum;
    }
}
