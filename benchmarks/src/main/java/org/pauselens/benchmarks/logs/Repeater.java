package org.pauselens.benchmarks.logs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes one long run of a short one: its collections again and again, with clocks and GC ids moved on. */
final class Repeater {
    private static final Pattern CLOCKS = Pattern.compile("\\[?(\\d{4}-[-\\dT:.+]{23})(?:]\\[|: )(\\d+\\.\\d{3})");
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSZ");

    private final Matcher clocks = CLOCKS.matcher("");
    private long shiftMillis;
    private long shiftIds;
    private long lastMillis;
    private long lastId;
    private String lastClocks = "\n";
    private String lastShifted = "";

    private Repeater() {}

    static void repeat(Path source, int times, Path target) throws IOException {
        Repeater repeater = new Repeater();
        try (Writer out = Files.newBufferedWriter(target, ISO_8859_1)) {
            for (int i = 0; i < times; i++) {
                repeater.copy(source, out, i == 0);
            }
        }
    }

    private void copy(Path source, Writer out, boolean withHeader) throws IOException {
        boolean started = withHeader;
        try (BufferedReader in = Files.newBufferedReader(source, ISO_8859_1)) {
            for (String line = in.readLine(); line != null && !line.endsWith("Heap"); line = in.readLine()) {
                started |= line.contains("GC(") || line.contains("[GC");
                if (started) {
                    out.write(shiftId(shiftClocks(line)));
                    out.write('\n');
                }
            }
        }
        shiftMillis = lastMillis;
        shiftIds = lastId + 1;
    }

    private String shiftClocks(String line) {
        if (!line.startsWith(lastClocks)) {
            if (!clocks.reset(line).lookingAt()) {
                return line;
            }
            lastMillis = Long.parseLong(clocks.group(2).replace(".", "")) + shiftMillis;
            lastClocks = clocks.group();
            lastShifted = line.substring(0, clocks.start(1))
                    + OffsetDateTime.parse(clocks.group(1), DATE)
                            .plus(Duration.ofMillis(shiftMillis))
                            .format(DATE)
                    + line.substring(clocks.end(1), clocks.start(2))
                    + BigDecimal.valueOf(lastMillis, 3);
        }
        return lastShifted + line.substring(lastClocks.length());
    }

    private String shiftId(String line) {
        int start = line.indexOf("GC(") + 3;
        int end = line.indexOf(')', start);
        if (start < 3 || end < 0) {
            return line;
        }
        long id = Long.parseLong(line, start, end, 10) + shiftIds;
        lastId = Math.max(lastId, id);
        return line.substring(0, start) + id + line.substring(end);
    }
}
