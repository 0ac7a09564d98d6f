package org.pauselens.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.api.summary.Report;

@Timeout(60)
class ReadingTest {
    /** A run that pauses until it is cancelled. */
    static void endless(SourceContext context) {
        Run run = Run.builder("endless").build();
        RunListener listener = context.startRun(run);
        while (!context.isCancelled()) {
            listener.onEvent(Pause.builder("Young", 5).build());
            LockSupport.parkNanos(100_000);
        }
        listener.onEnd(run);
    }

    private static long pauses(Report report) {
        return report.runs().stream()
                .mapToLong(run -> run.pauses().orElseThrow().count())
                .sum();
    }

    @Test
    void givesConsistentSnapshotsUntilItIsStopped() throws IOException {
        try (PauseLens lens = PauseLens.create();
                Reading reading = lens.analysis().events(ReadingTest::endless).start()) {
            Report snapshot = reading.snapshot();
            while (pauses(snapshot) < 100) {
                snapshot = reading.snapshot();
            }
            assertThat(snapshot.runs().get(0).pauses().orElseThrow().sum()).isEqualTo(5 * pauses(snapshot));
            assertThat(pauses(reading.stop())).isGreaterThanOrEqualTo(pauses(snapshot));
        }
    }

    @Test
    void closedBeforeItsEndGivesNoReportAndLeavesNoOutput(@TempDir Path folder) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            Options file = Options.of("file", folder.resolve("out.csv").toString());
            Reading reading = lens.analysis()
                    .events(ReadingTest::endless)
                    .sink("csv", file)
                    .start();
            while (pauses(reading.snapshot()) == 0) {
                Thread.onSpinWait();
            }
            reading.close();
            assertThatThrownBy(reading::await).hasMessageContaining("closed");
            assertThat(folder).isEmptyDirectory();
        }
    }

    @Test
    void goesOnWhenTheHostThatItFollowsIsClosed() throws IOException {
        PauseLens lens = PauseLens.create();
        try (Reading reading =
                lens.analysis().events(ReadingTest::endless).followPlugins().start()) {
            lens.close();

            assertThat(reading.endsWithin(Duration.ofMillis(600))).isFalse();
            assertThat(reading.stop().failures()).isEmpty();
        }
    }

    @Test
    void closesAStreamThatItNeverCameTo(@TempDir Path folder) throws IOException {
        InputStream stream = mock(InputStream.class);
        try (PauseLens lens = PauseLens.create()) {
            Analysis analysis = lens.analysis().input(folder.resolve("absent")).input("stream", stream);

            assertThatThrownBy(analysis::run).hasMessageContaining("absent");
        }
        verify(stream).close();
    }
}
