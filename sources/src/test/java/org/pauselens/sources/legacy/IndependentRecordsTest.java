package org.pauselens.sources.legacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Safepoint;
import org.pauselens.testsupport.RecordedRun;

/** What was read before a pause, or stands before a sentence, does not change it. */
class IndependentRecordsTest {
    private static final String[] STAMPS = {"%1$s: %2$s: ", "%1$s: ", "%2$s: ", "%1$s: %2$s: #7: "};
    private static final String PAUSE = """
            [GC pause%s, 0.0@@@@@@ secs]
               [Parallel Time: ~ ms, GC Workers: ^]
                  [GC Worker Start (ms): Min: ~, Avg: ~, Max: ~, Diff: ~]
                  [Update RS (ms): Min: ~, Avg: ~, Max: ~, Diff: ~, Sum: ~]
                     [Processed Buffers: Min: #, Avg: ~, Max: #, Diff: #, Sum: #]
                  [Scan RS (ms):  ~  ~
                   Avg: ~, Min: ~, Max: ~, Diff: ~]
                  [Termination (ms): Avg: ~, Min: ~, Max: ~]
                     [Termination Attempts: Sum: #, Avg: #, Min: #, Max: #, Diff: #]
                  [GC Worker Total (ms): Min: ~, Avg: ~, Max: ~, Diff: ~, Sum: ~]\s
               [Phase ^: ~ ms]
               [Other: ~ ms]
                  [Humongous Total: #]
                  [Ref Proc: ~ ms]
               [Eden: $($)->$($) Survivors: $->$ Heap: $($)->$($)]
             [Times: user=0.@@ sys=0.@@, real=0.@@ secs]\s
            """;
    private static final String AGES = """

            Desired survivor size @@@@@@@@@ bytes, new threshold # (max 15)
            - age   1:    @@@@@@@ bytes,    @@@@@@@ total
            - age   ^:  @@@@@@@@@ bytes,  @@@@@@@@@ total
            """;
    private static final String[] TITLES = {
        " (young)",
        " (G1 Evacuation Pause) (young)" + AGES,
        " (G1 Evacuation Pause) (mixed)" + AGES,
        " (G1 Evacuation Pause) (young) (to-space exhausted)",
        " (Metadata GC Threshold) (young) (initial-mark)"
    };
    private static final String[] SENTENCES = {
        "Total time for which application threads were stopped: 0.00@@@@@ seconds, Stopping threads took: 0.0000@@@ seconds\n",
        "Total time for which application threads were stopped: 0.00@@@@@ seconds\n",
        "Application time: #.@@@@@@@ seconds\n"
    };

    @Property(tries = 60, seed = "1")
    void aPauseIsReadAsItWouldBeAlone(@ForAll long seed) {
        Random random = new Random(seed);
        String stamps = STAMPS[random.nextInt(STAMPS.length)];
        String point = random.nextBoolean() ? "." : ",";
        StringBuilder log = new StringBuilder();
        List<Pause> alone = new ArrayList<>();
        long millis = 0;
        for (int i = 0; i < 60; i++) {
            millis += 1 + random.nextInt(9_000);
            String pause =
                    stamps.formatted(date(millis, i / 25), "%d%s%03d".formatted(millis / 1000, point, millis % 1000))
                            + fill(PAUSE.formatted(TITLES[random.nextInt(TITLES.length)]), point, random);
            log.append(pause);
            alone.add(Logs.pause(pause));
        }
        assertThat(Logs.run(log.toString()).pauses()).isEqualTo(alone);
    }

    private static String date(long millis, int offsetHours) {
        return Instant.parse("2026-03-01T23:57:00Z")
                .plusMillis(millis)
                .atOffset(ZoneOffset.ofHours(offsetHours))
                .format(DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSxx", Locale.ROOT));
    }

    /** Puts times for ~, counts for #, sizes for $, a number of workers for ^ and digits for @; and now and then drops a row. */
    private static String fill(String form, String point, Random random) {
        boolean idle = random.nextInt(3) == 0;
        String rows = random.nextInt(8) == 0 ? form.replaceFirst(".*Update RS.*\n", "") : form;
        return Pattern.compile("[~#$^@]").matcher(rows).replaceAll(hole -> switch (hole.group()) {
            case "~" ->
                idle
                        ? "0" + point + "0"
                        : (random.nextInt(40) == 0 ? "-" : "") + random.nextInt(11) + point + random.nextInt(10);
            case "#" -> String.valueOf(idle ? 0 : random.nextInt(11));
            case "$" -> random.nextInt(10) + point + random.nextInt(10) + (random.nextInt(12) == 0 ? "K" : "M");
            case "^" -> String.valueOf(2 + random.nextInt(2));
            default -> String.valueOf(random.nextInt(10));
        });
    }

    @Test
    void secondsThatNoMinuteHasAreNoDate() {
        String pause = "2026-03-01T10:00:%s+0000: %s: [GC 9K->3K(16K), 0.0010000 secs]\n";
        List<Pause> pauses = Logs.run(pause.formatted("10.000", "1.000") + pause.formatted("99.000", "3.000"))
                .pauses();
        assertThat(pauses.get(1).start().orElseThrow().dateTime().orElseThrow()).hasToString("2026-03-01T10:00:12Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "some words, 12 of 30K (or so) -- ", "Heap after GC: ", "x: 1.500: "})
    void aSentenceIsFoundAfterWordsThatMeanNothing(String words) {
        RecordedRun run = Logs.run("1.000: [GC 9K->3K(16K), 0.0010000 secs]\n" + words
                + "Total time for which application threads were stopped: 0.0012000 seconds\n" + words
                + "GC time would exceed GCTimeLimit of 98%\n" + words + "2.000: [GC 9K->3K(16K), 0.0020000 secs]\n");
        assertThat(run.events(Safepoint.class))
                .extracting(Safepoint::stoppedNanos)
                .containsExactly(1_200_000L);
        assertThat(run.events(Notice.class)).hasSize(1);
        assertThat(run.pauses())
                .extracting(pause -> pause.start().orElseThrow().nanos())
                .containsExactly(1_000_000_000L, 2_000_000_000L);
    }
}
