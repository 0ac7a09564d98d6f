package org.pauselens.phases;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;

/** A phase with one time, which one thread records. */
public final class SerialPhase extends RecordedPhase {
    private final PhaseTimer timer = new PhaseTimer(this::stopTimer);
    private final List<Counter> counters = new ArrayList<>();
    private final List<Counter> reported = new ArrayList<>();
    private boolean onlyOnce;
    private boolean isSet;
    private long nanos;
    private boolean isTiming;
    private long startNanos;

    SerialPhase(PhaseParent parent, String name) {
        super(parent, name);
    }

    /**
     * {@return a new count that is reported with this phase}
     *
     * @throws IllegalArgumentException if the name is blank or has a control character
     */
    public Counter counter(String name) {
        Counter counter = unreportedCounter(requireName(name));
        reported.add(counter);
        return counter;
    }

    /**
     * Sets its time, in place of any before.
     *
     * @throws IllegalArgumentException if that is negative
     */
    public void record(long timeNanos) {
        if (onlyOnce && isSet) {
            throw new IllegalStateException("the time of '" + name() + "' is already recorded, as " + nanos + " ns");
        }
        set(requireTime(timeNanos));
    }

    /**
     * Increases its time, from 0 if it has none.
     *
     * @throws IllegalArgumentException if the amount is negative
     */
    public void add(long timeNanos) {
        set(Math.addExact(nanos, requireTime(timeNanos)));
    }

    /**
     * {@return a timer that will {@link #record} the time until it is closed}
     *
     * @throws IllegalStateException if one is already open
     */
    public PhaseTimer time() {
        if (isTiming) {
            throw new IllegalStateException("'" + name() + "' is already being timed");
        }
        isTiming = true;
        startNanos = clock.getAsLong();
        return timer;
    }

    /** {@return its time, if that has been recorded in this pause} */
    public OptionalLong nanos() {
        return isSet ? OptionalLong.of(nanos) : OptionalLong.empty();
    }

    /** A count that is unset with the phase, but is not part of a pause. */
    Counter unreportedCounter(String name) {
        Counter counter = new Counter(name);
        counters.add(counter);
        return counter;
    }

    SerialPhase onlyOnce() {
        onlyOnce = true;
        return this;
    }

    /** Unchecked, since a remainder can be negative. */
    void set(long timeNanos) {
        nanos = timeNanos;
        isSet = true;
    }

    void unset() {
        nanos = 0;
        isSet = false;
    }

    private void stopTimer() {
        if (isTiming) {
            isTiming = false;
            record(clock.getAsLong() - startNanos);
        }
    }

    @Override
    void reset() {
        super.reset();
        unset();
        isTiming = false;
        for (int i = 0; i < counters.size(); i++) {
            counters.get(i).reset();
        }
    }

    @Override
    Optional<Phase> ownTime() {
        if (isTiming) {
            throw new IllegalStateException("'" + name() + "' is still being timed");
        }
        return isSet ? Optional.of(Phase.serial(name(), nanos)) : Optional.empty();
    }

    @Override
    List<WorkItem> items() {
        List<WorkItem> items = new ArrayList<>();
        for (Counter counter : reported) {
            counter.count().ifPresent(count -> items.add(WorkItem.of(counter.name(), count)));
        }
        return items;
    }

    @Override
    void print(PhasePrinter lines, PhasePlacement parent) {
        PhasePlacement place = parent.child(name());
        Optional<Phase> recorded = snapshot();
        recorded.ifPresent(phase -> lines.own(phase, place));
        if (recorded.isPresent() || !isOptional()) {
            printChildren(lines, place);
        }
    }
}
