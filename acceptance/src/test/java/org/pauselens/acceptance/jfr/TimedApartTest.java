package org.pauselens.acceptance.jfr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;

/** A log and a recording of one short run, whose only shared pause was timed differently by a busy machine. */
class TimedApartTest {
    private static final long MS = 1_000_000;

    private static Report run(PauseLens lens, String format, long firstId, long lastStartMs, long lastMs)
            throws IOException {
        return lens.analysis()
                .events(context -> {
                    Run run = Run.builder(format)
                            .format(format)
                            .collector("G1")
                            .first(Timestamp.ofUptime(0))
                            .last(Timestamp.ofUptime(2000 * MS))
                            .build();
                    RunListener listener = context.startRun(run);
                    for (long id = firstId; id < 3; id++) {
                        listener.onEvent(Pause.builder("Young (Normal)", (id < 2 ? 80 : lastMs) * MS)
                                .id(id)
                                .start(Timestamp.ofUptime((id < 2 ? 100 + 200 * id : lastStartMs) * MS))
                                .heap(Occupancy.of(30L << 20, 5L << 20))
                                .build());
                    }
                    listener.onEnd(run);
                })
                .run();
    }

    @ParameterizedTest
    @CsvSource({"1000, 10, true", "1004, 10, true", "1002, 10, false"})
    void theyAreOneRunIfThePauseBeginsOrEndsAtTheSameTime(long startMs, long ms, boolean isOneRun) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            Diff diff = lens.diff(run(lens, "unified", 0, 1000, 14), run(lens, "jfr", 2, startMs, ms));

            assertThat(diff.reasons().contains("Both sides are the same run of one JVM."))
                    .isEqualTo(isOneRun);
        }
    }
}
