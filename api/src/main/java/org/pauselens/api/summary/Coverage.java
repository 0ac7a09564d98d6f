package org.pauselens.api.summary;

import java.util.List;
import java.util.OptionalLong;

/**
 * Whether figures hold all the pauses of the time that their input spans. A log that merely begins late or ends in the
 * middle of a pause is complete; one with a gap, a cut-off archive or pauses that cannot be read is not.
 *
 * @since 1.1
 */
public interface Coverage {
    /** {@return false if pauses are known or likely to be missing} */
    boolean isComplete();

    /** {@return how many collections are missing: 0 if complete, and absent unless all that is missing was counted} */
    OptionalLong missingCollections();

    /** {@return why pauses are missing, each reason after the name of its input; at most 20, and none if complete} */
    List<String> reasons();
}
