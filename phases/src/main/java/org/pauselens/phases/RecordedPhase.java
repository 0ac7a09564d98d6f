package org.pauselens.phases;

import java.util.List;
import java.util.Optional;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;

/** A declared phase. It is left out of a pause in which nothing was recorded in it or below it. */
public abstract sealed class RecordedPhase extends PhaseParent permits SerialPhase, ParallelPhase {
    private final String name;
    private boolean countsTowardParent = true;
    private boolean isOptional;

    RecordedPhase(PhaseParent parent, String name) {
        super(parent.workers, parent.clock);
        this.name = requireName(name);
    }

    /** {@return its name} */
    public final String name() {
        return name;
    }

    /** Leaves it out of its parent's sum, as it overlaps its siblings or lies outside the parent. */
    public final void excludeFromParent() {
        countsTowardParent = false;
    }

    /** Makes it print nothing, where it would otherwise print as skipped. */
    final void makeOptional() {
        isOptional = true;
    }

    final boolean isOptional() {
        return isOptional;
    }

    /** Its own time, if that was recorded. Throws if a timer is still open. */
    abstract Optional<Phase> ownTime();

    abstract List<WorkItem> items();

    abstract void print(PhasePrinter lines, PhasePlacement parent);

    final Optional<Phase> snapshot() {
        Optional<Phase> own = ownTime();
        List<Phase> parts = recordedChildren();
        List<WorkItem> items = items();
        if (own.isEmpty() && parts.isEmpty() && items.isEmpty()) {
            return own;
        }
        Phase phase = own.orElseGet(() -> Phase.serial(name, sumOfCounted(parts)))
                .withChildren(parts)
                .withItems(items);
        return Optional.of(countsTowardParent ? phase : phase.notCountingTowardParent());
    }

    final long requireTime(long nanos) {
        if (nanos < 0) {
            throw new IllegalArgumentException("the time of '" + name + "' must not be negative: " + nanos);
        }
        return nanos;
    }
}
