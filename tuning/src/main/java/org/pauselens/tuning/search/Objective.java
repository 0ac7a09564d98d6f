package org.pauselens.tuning.search;

import java.util.Locale;

/** What a tuning aims at. */
public enum Objective {
    /** The least time and CPU for the same work. */
    THROUGHPUT,
    /** Stops and stalls within the goal. */
    LATENCY,
    /** The smallest heap that stays free of trouble. */
    FOOTPRINT;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
