package org.pauselens.acceptance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Random;

/**
 * A made-up G1 log of the week from Monday 2026-03-02 09:00+01:00. It has a requested full collection each night at 02:00,
 * three minutes of slow and frequent pauses from 14:31 on Wednesday, and a gap on Friday.
 */
public final class WeekLog {
    private static final OffsetDateTime START = OffsetDateTime.parse("2026-03-02T09:00:00+01:00");
    private static final double DAY_SECONDS = 86_400;
    private static final double BURST_SECONDS = 2 * DAY_SECONDS + 5.5 * 3600 + 60;
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSZ", Locale.ROOT);

    private WeekLog() {}

    public static Path write(Path file, int aboutPauses) throws IOException {
        Random random = new Random(1);
        StringBuilder log = new StringBuilder(line(0.01, "] Using G1"));
        double nextFull = 17 * 3600;
        double seconds = 1;
        for (int id = 0; seconds < 7 * DAY_SECONDS; id++) {
            boolean inBurst = seconds >= BURST_SECONDS && seconds < BURST_SECONDS + 180;
            double next = seconds + (0.5 + random.nextDouble()) * (inBurst ? 1 : 7 * DAY_SECONDS / aboutPauses);
            seconds = seconds < BURST_SECONDS ? Math.min(next, BURST_SECONDS + 0.5) : next;
            double millis = (12 + 8 * random.nextDouble()) * (inBurst ? 9 : 1);
            if (seconds > nextFull) {
                seconds = nextFull + 2.5;
                nextFull += DAY_SECONDS;
                log.append(
                        line(seconds, "] GC(%d) Pause Full (System.gc()) 900M->300M(2048M) %.3fms", id, 2400 + millis));
            } else if (seconds < 4 * DAY_SECONDS || seconds > 4.2 * DAY_SECONDS) {
                String title = "GC(" + id + ") Pause Young (Normal) (G1 Evacuation Pause)";
                log.append(line(seconds - millis / 1000, ",start] " + title));
                log.append(line(seconds, ",phases] GC(%d)   Evacuate Collection Set: %.1fms", id, millis - 2));
                log.append(line(seconds, ",phases] GC(%d)   Other: 2.0ms", id));
                log.append(line(
                        seconds,
                        "] %s %dM->%dM(2048M) %.3fms",
                        title,
                        1100 + random.nextInt(90),
                        310 + random.nextInt(40),
                        millis));
            }
        }
        return Files.writeString(file, log);
    }

    private static String line(double seconds, String rest, Object... values) {
        long millis = Math.round(1000 * seconds);
        return String.format(
                        Locale.ROOT,
                        "[%s][%.3fs][info][gc",
                        DATE.format(START.plusNanos(millis * 1_000_000)),
                        millis / 1e3)
                + String.format(Locale.ROOT, rest, values) + "\n";
    }
}
