package org.pauselens.tuning.liveset;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;

/** The collectors, grouped by how they use the heap. */
public enum CollectorFamily {
    SERIAL,
    PARALLEL,
    CMS,
    G1,
    /** ZGC and Shenandoah, which move objects while the program runs. */
    CONCURRENT,
    /** Epsilon, another VM's collector, or one that the input does not name. */
    OTHER;

    /** {@return the family of a run's collector} */
    public static CollectorFamily of(Run run) {
        return switch (run.isHotSpot() ? run.collector().orElse("") : "") {
            case Names.Collector.SERIAL -> SERIAL;
            case Names.Collector.PARALLEL -> PARALLEL;
            case Names.Collector.CMS -> CMS;
            case Names.Collector.G1 -> G1;
            case Names.Collector.ZGC, Names.Collector.SHENANDOAH -> CONCURRENT;
            default -> OTHER;
        };
    }

    /** Whether a full collection is the normal way to collect the old generation. */
    public boolean reliesOnFulls() {
        return this == SERIAL || this == PARALLEL;
    }

    /** Whether each generation has a limit of its own, so that the old one cannot use what the young one leaves. */
    public boolean hasFixedGenerations() {
        return reliesOnFulls() || this == CMS;
    }
}
