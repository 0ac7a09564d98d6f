package org.pauselens.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.RunSummary;

class DaylightSavingTest {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSZ", Locale.ROOT);

    /** Six hours from midnight in Berlin, with a pause in the middle of each minute. */
    private static byte[] log(LocalDate day, boolean withUptime) {
        ZonedDateTime start = day.atStartOfDay(ZoneId.of("Europe/Berlin"));
        StringBuilder log = new StringBuilder(stamp(start, 0, withUptime) + "Using Serial\n");
        for (int minute = 0; minute < 360; minute++) {
            log.append(stamp(start, minute * 60 + 30, withUptime))
                    .append("GC(" + minute + ") Pause Young (Allocation Failure) 9M->1M(20M) 10.000ms\n");
        }
        return log.toString().getBytes(UTF_8);
    }

    private static String stamp(ZonedDateTime start, int seconds, boolean withUptime) {
        return "[" + TIME.format(start.plusSeconds(seconds)) + "]" + (withUptime ? "[" + seconds + ".000s]" : "")
                + "[info][gc] ";
    }

    /** In March 02:00 becomes 03:00, and in October 03:00 becomes 02:00. */
    @ParameterizedTest
    @CsvSource({
        "2026-03-29, 04:00, 05:00, 60, 04:00+02:00",
        "2026-03-29, 00:30, 01:30, 60, 00:30+01:00",
        "2026-03-29, 01:30, 03:30, 60, 01:30+01:00",
        "2026-03-29, 03:00, 03:10, 10, 03:00+02:00",
        "2026-03-29, 01:50, 02:00, 10, 01:50+01:00",
        "2026-10-25, 03:30, 04:30, 60, 03:30+01:00",
        "2026-10-25, 00:30, 01:30, 60, 00:30+02:00",
        "2026-10-25, 01:30, 02:30, 60, 01:30+02:00",
        "2026-10-25, 02:30, 03:30, 120, 02:30+02:00",
        "2026-10-25, 02:30+01:00, 03:30, 60, 02:30+01:00"
    })
    void placesADateByTheOffsetThatTheLogHasThere(LocalDate day, String from, String to, int minutes, String start)
            throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            for (boolean withUptime : new boolean[] {true, false}) {
                RunSummary summary = lens.analysis()
                        .input("log", new ByteArrayInputStream(log(day, withUptime)))
                        .from(day + "T" + from)
                        .to(day + "T" + to)
                        .run()
                        .runs()
                        .get(0);
                Timestamp first = summary.run().first().orElseThrow();
                assertThat(summary.pauses().orElseThrow().count()).isEqualTo(minutes);
                assertThat(Duration.ofNanos(summary.run().last().orElseThrow().nanos() - first.nanos()))
                        .hasMinutes(minutes);
                assertThat(first.dateTime()).contains(OffsetDateTime.parse(day + "T" + start));
            }
        }
    }
}
