package org.pauselens.phases;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a log that {@link HotSpotSink} wrote from a JVM's. Each of its runs ends with the line {@code Heap}, which a JVM
 * always follows with the heap's parts. To rule out a JVM's log that was cut or edited, every line must also be
 * decorated and padded as {@link UnifiedLogWriter} does it, and none may be a header line that only a JVM writes.
 */
final class ConvertedLog {
    private static final Pattern LINE = Pattern.compile(
            "(?s)(?:\\[[-+:.\\dT]+])?(?:\\[(?:\\d+\\.\\d{3}s|-?\\d+ns)])?\\[([a-z]+ *)]\\[([a-z,]+ *)] (.*)");
    private static final Pattern JVM_ONLY = Pattern.compile("Memory: |Heap address: |Heap region size: ");
    private static final String RUN_END = "[gc,heap,exit";
    private static final int TAIL_BYTES = 64;

    private int levelWidth;
    private int tagsWidth;
    private boolean pauseAnnounced;

    private ConvertedLog() {}

    static boolean isOne(Path file) throws IOException {
        if (!endsAsARunDoes(file)) {
            return false;
        }
        ConvertedLog log = new ConvertedLog();
        try (BufferedReader lines = Files.newBufferedReader(file, ISO_8859_1)) {
            return lines.lines().allMatch(log::accepts);
        }
    }

    private static boolean endsAsARunDoes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - TAIL_BYTES));
            String tail = new String(in.readNBytes(TAIL_BYTES), ISO_8859_1);
            return tail.contains(RUN_END) && tail.endsWith("] Heap\n");
        }
    }

    private boolean accepts(String line) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            return false;
        }
        String tags = parts.group(2).strip();
        String message = parts.group(3);
        levelWidth = Math.max(levelWidth, parts.group(1).strip().length());
        tagsWidth = Math.max(tagsWidth, tags.length());
        pauseAnnounced |= tags.equals("gc,start");
        boolean fits = parts.group(1).length() == levelWidth
                && parts.group(2).length() == tagsWidth
                && !JVM_ONLY.matcher(message).lookingAt()
                && (pauseAnnounced || !tags.equals("gc") || !message.contains(") Pause "));
        if (line.contains(RUN_END)) {
            levelWidth = 0;
            tagsWidth = 0;
        }
        return fits;
    }
}
