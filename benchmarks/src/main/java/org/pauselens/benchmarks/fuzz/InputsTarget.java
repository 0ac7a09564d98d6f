package org.pauselens.benchmarks.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.stream.Stream;

/** Fuzzes encodings, wrappers, archives and rotation. A form feed separates one file from the next. */
public final class InputsTarget {
    private static final int FILES = 6;

    private InputsTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Fuzzing.read(Stream.of(new String(bytes, ISO_8859_1).split("\f", FILES))
                .map(file -> file.getBytes(ISO_8859_1))
                .toList());
    }
}
