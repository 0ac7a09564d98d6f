package org.pauselens.summary.compare;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** What costs are divided by, so that runs of unequal length compare. The better measure of work comes first. */
enum WorkUnit {
    ALLOCATION("per GB allocated"),
    /** Pauses are left out: a program that is paused more takes longer over the same work. */
    RUNNING_TIME("per second of running");

    private final String phrase;

    WorkUnit(String phrase) {
        this.phrase = phrase;
    }

    /** The best unit that every run of both sides has. */
    static Optional<WorkUnit> sharedBy(DiffSide base, DiffSide candidate) {
        return Stream.of(values())
                .filter(unit -> base.each(unit::in).isPresent()
                        && candidate.each(unit::in).isPresent())
                .findFirst();
    }

    String phrase() {
        return phrase;
    }

    /** How much work the run did. */
    OptionalDouble in(MeasuredRun run) {
        double work = switch (this) {
            case ALLOCATION -> run.cost().allocatedBytes().orElse(0) / 0x1p30;
            case RUNNING_TIME -> (run.member().elapsedNanos().orElse(0) - run.pausedNanos()) / 1e9;
        };
        return work > 0 ? OptionalDouble.of(work) : OptionalDouble.empty();
    }
}
