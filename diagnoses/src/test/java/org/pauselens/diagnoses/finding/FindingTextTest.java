package org.pauselens.diagnoses.finding;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;

class FindingTextTest {
    @Test
    void aPauseWithoutAnIdIsNamedByItsUptime() {
        Pause pause = Pause.builder("Full", 1)
                .start(Timestamp.ofUptime(12_345_060_000_000L))
                .build();
        assertThat(FindingText.name(pause)).isEqualTo("the Full pause at 12345.060 s");
    }
}
