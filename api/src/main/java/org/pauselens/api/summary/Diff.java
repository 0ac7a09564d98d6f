package org.pauselens.api.summary;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** Two summaries side by side, and one verdict on what collection costs them for the same work. */
public interface Diff {
    /**
     * {@return how the new side stands against the base} Where a side has several runs, they count as repeats, and their
     * spread says what is noise. It is unknown where pauses that are missing could overturn it.
     *
     * @since 1.1
     */
    DiffVerdict verdict();

    /**
     * {@return what the verdict rests on and what is behind it, a sentence each}
     *
     * @since 1.1
     */
    List<String> reasons();

    /**
     * {@return for an indistinguishable pair, about how many runs a side would show whether they differ} It is absent for
     * other verdicts, where the runs suffice to rule out a change of 15%, and where a hundred would not.
     *
     * @since 1.1
     */
    OptionalInt runsToSettle();

    /**
     * {@return this diff with a verdict on what was read, even if pauses are missing}
     *
     * @since 1.1
     */
    Diff allowingIncomplete();

    /**
     * {@return the base's name for people: that of its run, or the folder of its runs and their number}
     *
     * @since 1.1
     */
    String baseName();

    /**
     * {@return the new side's name, as in {@link #baseName()}}
     *
     * @since 1.1
     */
    String candidateName();

    /** {@return the summary compared against; merged, if its input held several runs} */
    RunSummary base();

    /** {@return the new summary} */
    RunSummary candidate();

    /** {@return the figures: those of the runs, then the parts of the cost that both sides have, per unit of work} */
    List<Figure> figures();

    /** {@return the phases that account for the change in the average pause, largest change either way first} */
    List<Contribution> phases();

    /**
     * {@return the rows of the sections' {@linkplain SectionTable.Builder#sharesOf tables of shares}, such as allocation
     * sites, whose share grew beyond chance; largest growth first} A side of several runs has no sections.
     *
     * @since 1.1
     */
    List<GrownShare> grownShares();

    /** {@return every rule with a finding on either side, gravest first} */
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
        PER_SECOND,
        /**
         * A number of things, or an average of such numbers.
         *
         * @since 1.1
         */
        COUNT,
        /**
         * CPU time over elapsed time: 0.5 for half of one core.
         *
         * @since 1.1
         */
        CORES
    }

    /** One figure on both sides. */
    interface Figure {
        /** {@return its stable name, such as <code>p99</code>; the same as in <code>--fail-on</code>, if that has it} */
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

        /**
         * {@return whether it is better, worse or indistinguishable; absent unless the diff's verdict rests on it}
         *
         * @since 1.1
         */
        Optional<DiffVerdict> verdict();
    }

    /**
     * A row of a section's table that has a greater share on the new side.
     *
     * @since 1.1
     */
    interface GrownShare {
        /** {@return the table's title} */
        String table();

        /** {@return the row's name} */
        String name();

        /** {@return its share in the base, as a fraction} */
        double base();

        /** {@return its share in the new run} */
        double candidate();
    }

    /** One rule's gravest finding on each side. */
    interface FindingChange {
        /** {@return the rule's name} */
        String rule();

        /** {@return its finding in the base} */
        Optional<Finding> base();

        /** {@return its finding in the new run} */
        Optional<Finding> candidate();

        /**
         * {@return why a difference between the two says nothing, such as "the goals differ"} The finding is then neither
         * new nor gone.
         *
         * @since 1.1
         */
        Optional<String> notComparable();
    }
}
