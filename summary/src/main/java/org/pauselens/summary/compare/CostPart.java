package org.pauselens.summary.compare;

import org.pauselens.api.summary.Diff;

/** The figures that can decide a verdict, each with the factor by which two single runs must differ in it. */
enum CostPart {
    LOST_TIME("time-per-work", "Time paused or stalled", Diff.Unit.NANOSECONDS, 1.4),
    CPU("cpu-per-work", "Collector CPU time", Diff.Unit.NANOSECONDS, 1.4),
    /** Stands in for the CPU time of ZGC and Shenandoah, where the input lacks that. It includes waiting for a core. */
    CYCLES("cycles-per-work", "Time in concurrent cycles", Diff.Unit.NANOSECONDS, 1.8),
    /** Decides only on a busy machine. */
    PAUSE_COUNT("pauses-per-work", "Pauses", Diff.Unit.COUNT, 1.25),
    /** Decides only if it is over the goal. */
    SLOW_PAUSES("slow-pauses", "Slow pauses (p99, without the longest)", Diff.Unit.NANOSECONDS, 1.8),
    /** For long runs, in which dozens of pauses lie above p99. Decides only if one side has them over the goal. */
    RARE_PAUSES("rare-pauses", "Rare pauses (about the twelfth longest)", Diff.Unit.NANOSECONDS, 1.8);

    final String key;
    final Diff.Unit unit;
    final double noiseFactor;
    private final String label;

    CostPart(String key, String label, Diff.Unit unit, double noiseFactor) {
        this.key = key;
        this.label = label;
        this.unit = unit;
        this.noiseFactor = noiseFactor;
    }

    /** Whether it is the length of a pause, and not an amount for each unit of work. */
    boolean isTail() {
        return this == SLOW_PAUSES || this == RARE_PAUSES;
    }

    String label(WorkUnit work) {
        return isTail() ? label : label + " " + work.phrase();
    }
}
