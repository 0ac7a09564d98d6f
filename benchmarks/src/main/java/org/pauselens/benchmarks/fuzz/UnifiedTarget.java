package org.pauselens.benchmarks.fuzz;

import java.io.IOException;

/** Fuzzes the parser of unified logs. */
public final class UnifiedTarget {
    private UnifiedTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Fuzzing.readAfter("[0.001s][info][gc,init] CPUs: 2 total, 2 available", bytes);
    }
}
