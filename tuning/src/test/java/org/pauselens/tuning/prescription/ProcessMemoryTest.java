package org.pauselens.tuning.prescription;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.tuning.work.RunRecord;

class ProcessMemoryTest {
    private static final long MB = 1 << 20;

    private final RunRecord record =
            RunRecord.of(Run.builder("app").collector("G1").build());

    @Test
    void whatWasResidentBesideTheUsedHeapReplacesTheRuleOfThumb() {
        record.onEvent(Pause.builder("Young", 1_000)
                .heap(Occupancy.of(200 * MB, 50 * MB, 256 * MB))
                .build());
        record.onEvent(GaugeReading.of(Timestamp.ofUptime(0), Gauge.DIRECT_BYTES, 500 * MB));
        assertThat(ProcessMemory.of(record).neededFor(1000 * MB) / MB).isEqualTo(1100 + 224 + 500);

        record.onEvent(GaugeReading.of(Timestamp.ofUptime(0), Gauge.RESIDENT_BYTES, 1000 * MB));
        assertThat(ProcessMemory.of(record).neededFor(1000 * MB) / MB).isEqualTo(1100 + 800);
    }
}
