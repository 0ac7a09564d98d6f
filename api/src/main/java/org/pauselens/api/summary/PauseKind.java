package org.pauselens.api.summary;

import java.util.List;
import java.util.Map;

/** The pauses of one kind. */
public interface PauseKind {
    /** {@return the kind, as in {@link org.pauselens.api.event.Names.Kind}} */
    String name();

    /** {@return their durations} */
    Distribution durations();

    /** {@return their durations by cause, greatest total first; pauses without one are left out} */
    Map<String, Distribution> causes();

    /** {@return their top-level phases, in the order first seen} */
    List<PhaseSummary> phases();
}
