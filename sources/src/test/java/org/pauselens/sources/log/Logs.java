package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pauselens.testsupport.Samples;

/** Logs for tests: recorded ones, and made-up ones with a pause every second. */
public final class Logs {
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSZ", Locale.ROOT);

    private Logs() {}

    /** The recorded logs that these tests vary. */
    public enum Recorded {
        UNIFIED_G1,
        UNDECORATED_G1,
        LEGACY_G1,
        LEGACY_CMS;

        public String text() throws IOException {
            if (this == LEGACY_G1 || this == LEGACY_CMS) {
                return resource(this == LEGACY_G1 ? "jdk8-g1.log" : "jdk8-cms.log");
            }

            String log = Files.readString(Samples.own("g1.log"));
            return this == UNIFIED_G1 ? log : eachLine(log, line -> line.substring(line.indexOf("] ") + 2));
        }
    }

    /** A recorded log that lies beside this class. */
    public static String resource(String name) throws IOException {
        try (InputStream in = Logs.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** The log of a JVM that started so much later. */
    public static String later(String log, long millis) {
        return Pattern.compile("\\d{4}-\\S{18}\\+0000")
                .matcher(log)
                .replaceAll(date ->
                        DATE.format(OffsetDateTime.parse(date.group(), DATE).plusNanos(millis * 1_000_000)));
    }

    public static String eachLine(String text, UnaryOperator<String> change) {
        return text.lines().map(change).collect(Collectors.joining("\n", "", "\n"));
    }

    /** Collections from one id up to another of a JVM, which has durations of its own; with a banner if from 0. */
    public static String unified(int jvm, int fromId, int toId) {
        StringBuilder log = new StringBuilder(fromId == 0 ? "[0.010s][info][gc] Using G1\n" : "");
        for (int id = fromId; id < toId; id++) {
            log.append(String.format(
                    Locale.ROOT,
                    "[%d.000s][info][gc] GC(%d) Pause Young (Normal) (G1 Evacuation Pause) 24M->3M(128M) %d.%03dms\n",
                    id + 1,
                    id,
                    jvm,
                    id % 1000));
        }
        return log.toString();
    }

    /** The same with dates, for a JVM that started at the given second of the epoch. */
    public static String dated(int jvm, long startSecond, int fromId, int toId) {
        return eachLine(unified(jvm, fromId, toId), line -> {
            long millis = Long.parseLong(line.substring(1, line.indexOf('s')).replace(".", ""));
            return "["
                    + DATE.format(
                            Instant.ofEpochMilli(startSecond * 1000 + millis).atOffset(ZoneOffset.UTC)) + "]" + line;
        });
    }

    /** A legacy log with uptimes and nothing else to place it by. */
    public static String legacy(int jvm, int fromSecond, int toSecond) {
        return IntStream.range(fromSecond, toSecond)
                .mapToObj(second -> String.format(
                        Locale.ROOT, "%d.500: [GC 24000K->3000K(128000K), 0.00%d%04d secs]\n", second, jvm, second))
                .collect(Collectors.joining());
    }
}
