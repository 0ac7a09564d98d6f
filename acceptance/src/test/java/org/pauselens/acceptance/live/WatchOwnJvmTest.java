package org.pauselens.acceptance.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.Reading;

@Timeout(120)
class WatchOwnJvmTest {
    @Test
    void aProgramWatchesItself() throws Exception {
        BlockingQueue<Pause> pauses = new LinkedBlockingQueue<>();
        RunListener collect = new RunListener() {
            @Override
            public void onPause(Pause pause) {
                pauses.add(pause);
            }
        };
        try (PauseLens lens = PauseLens.create();
                Reading reading = lens.analysis()
                        .address("pid:self")
                        .listener(run -> collect)
                        .start()) {
            work(reading, pauses);
            RunSummary summary = reading.stop().runs().get(0);

            assertThat(summary.causes()).containsKey("System.gc()");
            assertThat(summary.run().jdkFeature()).hasValue(Runtime.version().feature());
            assertThat(summary.warnings()).isEmpty();
        }
        Object outputs = ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "vmLog",
                        new Object[] {new String[] {"list"}},
                        new String[] {String[].class.getName()});
        assertThat(outputs).asString().contains("#0: stdout").doesNotContain("pauselens-watch");
    }

    private static void work(Reading reading, BlockingQueue<Pause> pauses) throws IOException {
        do {
            System.gc();
        } while (!reading.endsWithin(Duration.ofMillis(100)) && pauses.stream().noneMatch(Pause::isFull));
    }
}
