package org.pauselens.api.summary;

import java.util.List;
import java.util.Optional;

/** The slowest pauses of one kind against its typical ones. */
public interface Tail {
    /** {@return the kind of pause} */
    String kind();

    /** {@return how many pauses count as slowest: about the top 1%, and at least one} */
    long slowestCount();

    /** {@return the average of the slowest pauses} */
    Breakdown slowest();

    /** {@return how many pauses count as typical: those of the middle half that are within about 20% of the median; 0 if none is faster than the slowest} */
    long typicalCount();

    /** {@return the average of the typical pauses; absent if there are none} */
    Optional<Breakdown> typical();

    /** {@return the parts of the difference, greatest first; without typical pauses, the parts of the slowest} */
    List<Contribution> contributions();
}
