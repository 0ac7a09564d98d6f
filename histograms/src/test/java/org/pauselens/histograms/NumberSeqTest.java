package org.pauselens.histograms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class NumberSeqTest {
    @ParameterizedTest
    @CsvSource({
        "1, 10, 0, 10, 0, 10",
        "2, 15, 25, 13, 21, 30",
        "3, 20, 66.666667, 18.1, 75.39, 40",
        "4, 18.333333, 105.555556, 14.17, 88.8111, 3.333333"
    })
    void aWindowOfThreeGivesHotSpotsFigures(
            int samples, double avg, double variance, double davg, double dvariance, double next) {
        TruncatedSeq seq = filled(new TruncatedSeq(3), Arrays.copyOf(new double[] {10, 20, 30, 5}, samples));
        assertThat(new double[] {seq.avg(), seq.variance(), seq.davg(), seq.dvariance(), seq.predictNext()})
                .containsExactly(new double[] {avg, variance, davg, dvariance, next}, within(1e-6));
    }

    @Test
    void aWindowForgetsItsOldSamples() {
        TruncatedSeq seq = filled(new TruncatedSeq(3), 1e18, -7, 30, 20, 5);
        assertThat(new double[] {seq.num(), seq.sum(), seq.minimum(), seq.maximum(), seq.oldest(), seq.last()})
                .containsExactly(3, 55, 5, 30, 30, 5);
        assertThat(seq.predictNext()).isNegative();
        assertThat(filled(new TruncatedSeq(), new double[11]).num()).isEqualTo(10);
    }

    @Test
    void numberSeqGivesHotSpotsFigures() {
        NumberSeq seq = filled(new NumberSeq(), 2, 4, 4, 4, 5, 5, 7, 9);
        assertThat(new double[] {
                    seq.avg(), seq.variance(), seq.sd(), seq.maximum(), seq.davg(), seq.dvariance(), seq.dsd()
                })
                .containsExactly(new double[] {5, 4, 2, 9, 6.2151914, 5.0622443, Math.sqrt(5.0622443)}, within(1e-7));
    }

    @Test
    void alphaIsTheWeightOfTheNewestSample() {
        assertThat(filled(new NumberSeq(0.9), 10, 20).davg()).isEqualTo(19);
    }

    static List<AbsSeq> empty() {
        return List.of(new NumberSeq(), new TruncatedSeq(), new HdrSeq());
    }

    @ParameterizedTest
    @MethodSource("empty")
    void varianceDoesNotCancel(AbsSeq seq) {
        assertThat(filled(seq, 1e9 + 1, 1e9 + 2, 1e9 + 3).variance()).isCloseTo(2.0 / 3, within(1e-9));
    }

    @ParameterizedTest
    @MethodSource("empty")
    void staysAtZeroAfterRefusingSamplesThatAreNotFinite(AbsSeq seq) {
        for (double sample : new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
            assertThatThrownBy(() -> seq.add(sample))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("" + sample);
        }
        assertThat(new double[] {
                    seq.num(),
                    seq.sum(),
                    seq.avg(),
                    seq.sd(),
                    seq.davg(),
                    seq.dsd(),
                    seq.minimum(),
                    seq.maximum(),
                    seq.last()
                })
                .containsOnly(0);
    }

    @Test
    void theFirstSampleIsTheMaximumEvenWhenNegative() {
        assertThat(filled(new NumberSeq(), -3, -4).maximum()).isEqualTo(-3);
    }

    @Test
    void refusesAnEmptyWindowAndABadAlpha() {
        assertThatThrownBy(() -> new TruncatedSeq(0))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": 0");
        assertThatThrownBy(() -> new NumberSeq(1.5))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": 1.5");
    }

    static <T extends AbsSeq> T filled(T seq, double... samples) {
        for (double sample : samples) {
            seq.add(sample);
        }
        return seq;
    }
}
