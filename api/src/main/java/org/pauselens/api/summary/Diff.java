package org.pauselens.api.summary;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Two summaries side by side, in figures that do not depend on how long each run was. */
public interface Diff {
    /** {@return the summary compared against; merged, if its input held several runs} */
    RunSummary base();

    /** {@return the new summary} */
    RunSummary candidate();

    /** {@return the figures, in the order in which to show them} */
    List<Figure> figures();

    /** {@return the phases that account for the change in the average pause, largest change either way first} */
    List<Contribution> phases();

    /** {@return every rule with a finding on either side} */
    List<FindingChange> findings();

    /** {@return what limits the comparison: too few pauses, another collector, unequal detail} */
    List<String> notes();

    /** {@return what is wrong with the inputs and belongs to no run} */
    List<String> warnings();

    /** {@return the providers that failed; if there are any, the diff is incomplete} */
    List<Failure> failures();

    /**
     * {@return whether pauses are missing on either side, also with an input that was skipped}
     *
     * @since 1.1
     */
    Coverage coverage();

    /** What a figure is measured in. */
    enum Unit {
        /** A duration. */
        NANOSECONDS,
        /** A fraction: 0.05 for 5%. */
        SHARE,
        /** A size. */
        BYTES,
        /** A rate of bytes. */
        BYTES_PER_SECOND,
        /** A rate of events. */
        PER_SECOND
    }

    /** One figure on both sides. */
    interface Figure {
        /** {@return its stable name, as in <code>--fail-on</code>: <code>p99</code>, <code>paused</code> and so on} */
        String key();

        /** {@return its name for people} */
        String label();

        /** {@return what it is measured in} */
        Unit unit();

        /** {@return its value in the base} */
        OptionalDouble base();

        /** {@return its value in the new run} */
        OptionalDouble candidate();

        /** {@return the change as a fraction of the base; absent if a side is absent or the base is 0} */
        OptionalDouble relativeChange();

        /** {@return whether either side has too few pauses for the figure to mean much} */
        boolean tooFewPauses();
    }

    /** One rule's gravest finding on each side. */
    interface FindingChange {
        /** {@return the rule's name} */
        String rule();

        /** {@return its finding in the base} */
        Optional<Finding> base();

        /** {@return its finding in the new run} */
        Optional<Finding> candidate();
    }
}
