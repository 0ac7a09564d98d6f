package org.pauselens.benchmarks.fuzz;

import java.io.IOException;

/** Fuzzes the parser of legacy logs. */
public final class LegacyTarget {
    private LegacyTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Fuzzing.readAfter("0.001: [GC 2K->1K(4K), 0.0010000 secs]", bytes);
    }
}
