package org.pauselens.launcher.cli.commands.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

class LiveViewTest {
    private static final long SECOND = 1_000_000_000;
    private static final long MB = 1 << 20;

    private final AtomicLong clockNanos = new AtomicLong();
    private final RecentActivity activity =
            new RecentActivity(Run.builder("app").build(), clockNanos::get);

    @ParameterizedTest
    @CsvSource({"24, 80", "50, 80", "24, 200", "60, 200", "30, 120"})
    void fillsTheScreenAndCutsNoSentence(int rows, int columns) throws IOException {
        RunSummary run;
        try (PauseLens lens = PauseLens.create()) {
            run = lens.analysis()
                    .input(Samples.own("sizing/cache-86m.log.gz"))
                    .listener(unused -> activity)
                    .run()
                    .runs()
                    .get(0);
        }

        List<String> lines = new ViewLayout(rows, columns)
                .lines(new ViewLayout.Content("app", run, activity.window(), activity.pauses(), "q"), false).stream()
                        .map(cells -> cells.stream().map(ViewLayout.Cell::text).collect(Collectors.joining()))
                        .toList();

        assertThat(lines).hasSize(rows - 1).allMatch(line -> line.length() <= columns);
        String advice = lines.stream()
                .map(line -> columns < 200 ? line : line.substring(Math.min(line.length(), 111)))
                .collect(Collectors.joining(" "))
                .replaceAll(" +", " ");
        assertThat(advice)
                .contains("Add -Xms168m -Xmx168m", run.findings().get(0).message());
        assertThat(String.join("\n", lines)).contains("Last minute", "Whole run", "Heap after", "Allocation ");
    }

    @Test
    void theLastMinuteForgetsWhatIsOlderEvenIfTheJvmIsQuiet() {
        for (int second = 1; second <= 300; second++) {
            activity.onEvent(Pause.builder("Young", SECOND / 10)
                    .start(Timestamp.ofUptime(second * SECOND))
                    .heap(Occupancy.of((second > 200 ? 60 : 20) * MB, 10 * MB))
                    .build());
        }
        clockNanos.set(SECOND / 2);

        ActivityWindow minute = activity.window().orElseThrow().last(ActivityWindow.MINUTE_NANOS);

        assertThat(minute.durations(ActivityWindow.Sort.PAUSE)).hasSize(60);
        assertThat(minute.share(ActivityWindow.Sort.PAUSE).orElseThrow()).isCloseTo(0.1, within(1e-9));
        assertThat(minute.allocatedBytesPerSecond()).hasValue(50.0 * MB);
        clockNanos.set(61 * SECOND);
        assertThat(activity.window()
                        .orElseThrow()
                        .last(ActivityWindow.MINUTE_NANOS)
                        .durations(ActivityWindow.Sort.PAUSE))
                .isEmpty();
    }
}
