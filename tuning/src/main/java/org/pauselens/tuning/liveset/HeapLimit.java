package org.pauselens.tuning.liveset;

import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.summary.RunSummary;

/** The size beyond which a run's heap could not grow. */
public final class HeapLimit {
    private HeapLimit() {}

    /** The maximum heap; if the input does not give it, the greatest committed size; else 0. */
    public static long bytes(RunSummary summary) {
        return JvmSettings.of(summary.run())
                .number("MaxHeapSize")
                .orElse(summary.heap().maxCapacityBytes().orElse(0));
    }
}
