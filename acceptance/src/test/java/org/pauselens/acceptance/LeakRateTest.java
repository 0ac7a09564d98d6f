package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;

/** G1's cycles get shorter as a leak fills the heap, so dating a floor by its cycle's end would overstate the rate. */
class LeakRateTest {
    private static final long MB = 1 << 20;

    @Test
    void theRateIsThatOfTheLeakWhateverTheCyclesTake() throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            Report report = lens.analysis()
                    .events(context -> {
                        Run run = Run.builder("leak")
                                .collector("G1")
                                .maxHeapBytes(1000 * MB)
                                .build();
                        RunListener listener = context.startRun(run);
                        long second = 0;
                        for (int step = 20; step > 4; step -= 2) {
                            for (String kind : List.of(
                                    Names.Kind.YOUNG_CONCURRENT_START,
                                    Names.Kind.REMARK,
                                    Names.Kind.CLEANUP,
                                    "Young (Normal)")) {
                                long liveBytes = (100 + second) * MB;
                                listener.onEvent(Pause.builder(kind, 1_000)
                                        .start(Timestamp.ofUptime(second * 1_000_000_000))
                                        .heap(Occupancy.of(liveBytes, liveBytes, 1000 * MB))
                                        .build());
                                second += step;
                            }
                        }
                        listener.onEnd(run);
                    })
                    .run();

            assertThat(report.runs().get(0).findings())
                    .filteredOn(finding -> finding.rule().equals("live-set-growth"))
                    .singleElement()
                    .satisfies(finding -> assertThat(finding.evidence().get(0)).contains("rises by 1.00 MB a second"));
        }
    }
}
