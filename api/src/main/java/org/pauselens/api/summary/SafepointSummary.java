package org.pauselens.api.summary;

import java.util.Map;
import java.util.Optional;

/** All stops of the program, collections included. */
public interface SafepointSummary {
    /** {@return how long each stop lasted} */
    Distribution stopped();

    /** {@return the time to safepoint} */
    Optional<Distribution> reaching();

    /** {@return how long the stops lasted by operation, greatest total first} */
    Map<String, Distribution> operations();
}
