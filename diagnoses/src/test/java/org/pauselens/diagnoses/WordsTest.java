package org.pauselens.diagnoses;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;

class WordsTest {
    @ParameterizedTest
    @CsvSource({
        "0,0 ms",
        "12000,0.012 ms",
        "1050000,1.05 ms",
        "9999000,10 ms",
        "250.4e6,250 ms",
        "999.6e6,1 s",
        "150e9,2.5 min",
        "9e12,2.5 h"
    })
    void timesHaveThreeDigitsAtMost(double nanos, String expected) {
        assertThat(Words.time(nanos)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0,0%", "0.0001,under 0.1%", "0.052,5.2%", "0.126,13%"})
    void aSmallShareIsNeverShownAsNone(double share, String expected) {
        assertThat(Words.percent(share)).isEqualTo(expected);
    }

    @Test
    void aPauseWithoutAnIdIsNamedByItsUptime() {
        Pause pause = Pause.builder("Full", 1)
                .start(Timestamp.ofUptime(12_345_060_000_000L))
                .build();
        assertThat(Words.name(pause)).isEqualTo("the Full pause at 12345.06 s");
    }
}
