package org.pauselens.benchmarks.fuzz;

import java.io.IOException;

/** Fuzzes the reader of OpenJ9's logs. */
public final class OpenJ9Target {
    private OpenJ9Target() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Fuzzing.readAfter("<verbosegc version=\"1\">", bytes);
    }
}
