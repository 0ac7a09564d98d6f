package org.pauselens.tuning.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;
import org.pauselens.api.event.Secrets;

/** Looks into the file that holds what a trial printed, which may be very large. */
public final class ProgramOutput {
    private static final String OUT_OF_MEMORY = "java.lang.OutOfMemoryError";
    private static final int TAIL_BYTES = 4096;
    private static final int TAIL_LINES = 15;

    private ProgramOutput() {}

    /** A thread can die of it while the program goes on, does less and ends with status 0. */
    public static boolean tellsOfOutOfMemory(Path file) throws IOException {
        try (Scanner text = new Scanner(Files.newInputStream(file), UTF_8)) {
            // Cut at white space, or else every so often, so that no token can fill the memory.
            text.useDelimiter("\\s|(?<=\\G.{4096})");
            return text.tokens().anyMatch(word -> word.contains(OUT_OF_MEMORY));
        }
    }

    public static List<String> lastLines(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - TAIL_BYTES));
            // A line that was cut could begin in the middle of a secret.
            List<String> lines = new String(in.readNBytes(TAIL_BYTES), UTF_8)
                    .lines()
                    .skip(Files.size(file) > TAIL_BYTES ? 1 : 0)
                    .map(Secrets::withheldFrom)
                    .toList();
            return lines.subList(Math.max(0, lines.size() - TAIL_LINES), lines.size());
        }
    }
}
