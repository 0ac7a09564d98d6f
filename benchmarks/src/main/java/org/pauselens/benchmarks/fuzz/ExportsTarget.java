package org.pauselens.benchmarks.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.List;

/**
 * Fuzzes the readers of exports' records, and the ordering of what they give. The first byte says how often the input is
 * repeated, so that layouts are learnt and stretches come twice.
 */
public final class ExportsTarget {
    private static final int MOST_REPEATS = 4;

    private ExportsTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        if (bytes.length > 0) {
            String export = new String(bytes, ISO_8859_1);
            Fuzzing.read(List.of(
                    export.repeat(1 + Math.floorMod(bytes[0], MOST_REPEATS)).getBytes(ISO_8859_1)));
        }
    }
}
