package org.pauselens.benchmarks.logs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The count and total of a log's pauses. */
record Pauses(long count, double totalMillis) {
    private static final Pattern UNIFIED = Pattern.compile("GC\\(\\d+\\) Pause .* ([\\d.]+)ms$");
    private static final Pattern LEGACY = Pattern.compile("^, ([\\d.]+) secs]$");
    private static final Pattern PRINTED = Pattern.compile("\"count\": *(\\d+),\\s*\"totalMs\": *([\\d.E]+)");

    /** Reads them with a plain pattern, which is enough for the logs that are made here. */
    static Pauses of(Path log) throws IOException {
        long count = 0;
        double totalMillis = 0;
        try (BufferedReader in = Files.newBufferedReader(log, ISO_8859_1)) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                boolean legacy = line.startsWith(", ");
                if (legacy || line.contains("Pause")) {
                    Matcher pause = (legacy ? LEGACY : UNIFIED).matcher(line);
                    if (pause.find()) {
                        count++;
                        totalMillis += Double.parseDouble(pause.group(1)) * (legacy ? 1000 : 1);
                    }
                }
            }
        }
        return new Pauses(count, totalMillis);
    }

    /** The first pauses in a JSON report, or in what the peers' drivers print to match it. */
    static Optional<Pauses> printedIn(String output) {
        Matcher printed = PRINTED.matcher(output);
        return printed.find()
                ? Optional.of(new Pauses(Long.parseLong(printed.group(1)), Double.parseDouble(printed.group(2))))
                : Optional.empty();
    }

    boolean agreesWith(Pauses other) {
        return count == other.count && Math.abs(totalMillis - other.totalMillis) <= 0.001;
    }

    String describe() {
        return String.format(Locale.ROOT, "%d pauses, %.3f ms", count, totalMillis);
    }
}
