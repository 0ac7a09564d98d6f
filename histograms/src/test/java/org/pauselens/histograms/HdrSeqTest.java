package org.pauselens.histograms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HdrSeqTest {
    @ParameterizedTest
    @CsvSource({"0.00123, 10, 62, 0.0012109375", "4352.819, 16, 222, 4335.9375", "1.0, 13, 51, 0.99609375", "0, 0, 0, 0"
    })
    void aSampleFallsInHotSpotsCell(double sample, int row, int column, double value) {
        assertThat(DecimalScale.cellOf(sample)).isEqualTo(row * 512 + column);
        assertThat(of(sample).percentile(50)).isCloseTo(value, within(1e-15));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0.99609375",
        "25, 25",
        "50, 50",
        "90, 89.84375",
        "99, 98.828125",
        "99.9, 98.828125",
        "100, 99.609375"
    })
    void percentilesOfOneToAHundred(double level, double value) {
        assertThat(of(IntStream.rangeClosed(1, 100).asDoubleStream().toArray()).percentile(level))
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({"50, 1.9921875", "66, 1.9921875", "67, 2.98828125", "99, 2.98828125", "100, 39.84375"})
    void theRankIsRoundedDown(double level, double value) {
        assertThat(of(2, 3, 40).percentile(level)).isEqualTo(value);
    }

    @Test
    void samplesOutOfRangeGoToTheEndCellsAndKeepTheirOrder() {
        HdrSeq seq = of(2e-14, 1.5e-13, 9e10, 5e11);
        assertThat(new double[] {seq.percentile(25), seq.percentile(50), seq.percentile(75), seq.percentile(100)})
                .isSorted()
                .startsWith(0)
                .endsWith(1e11 * 511 / 512);
        assertThat(new double[] {seq.minimum(), seq.maximum()}).containsExactly(2e-14, 5e11);
    }

    @Test
    void theShortWayToACellAgreesWithHotSpotsAtEveryEdgeAndBetween() {
        Random random = new Random(1);
        for (int cell = 0; cell < 24 * 512; cell++) {
            double edge = DecimalScale.leastValue(cell);
            for (double value :
                    new double[] {edge, Math.nextDown(edge), Math.nextUp(edge), edge * (1 + random.nextDouble())}) {
                if (value >= 1e-13) {
                    assertThat(DecimalScale.cellOf(value))
                            .as("%s", value)
                            .isEqualTo(DecimalScale.cellByRepeatedScaling(value));
                }
            }
        }
    }

    @Property(seed = "1", tries = 200)
    void mergingEqualsAddingToOneButForTheDecayingFigures(
            @ForAll List<@DoubleRange(max = 1e6) Double> first,
            @ForAll @Size(min = 1) List<@DoubleRange(max = 1e6) Double> second) {
        HdrSeq merged = new HdrSeq();
        HdrSeq other = new HdrSeq();
        HdrSeq one = new HdrSeq();
        first.forEach(merged::add);
        second.forEach(other::add);
        Stream.concat(first.stream(), second.stream()).forEach(one::add);
        merged.merge(other);
        assertThat(figures(merged)).containsExactly(figures(one), within(1e-3));
        assertThat(merged.davg()).isNaN();
        assertThat(merged.dvariance()).isNaN();
    }

    @Test
    void clearingMakesItNew() {
        HdrSeq seq = of(5, 6);
        seq.merge(of(7));
        seq.clear();
        assertThat(figures(seq)).containsOnly(0);
        seq.add(50);
        assertThat(figures(seq)).containsExactly(figures(of(50)));
        assertThat(seq.davg()).isEqualTo(50);
    }

    @Test
    void refusesNegativeSamplesAndLevelsOutOfRange() {
        assertThatThrownBy(() -> of(-1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("-1");
        assertThatThrownBy(() -> of(1).percentile(101))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("101");
    }

    private static double[] figures(HdrSeq seq) {
        return new double[] {
            seq.num(),
            seq.sum(),
            seq.sd(),
            seq.minimum(),
            seq.maximum(),
            seq.last(),
            seq.percentile(0),
            seq.percentile(50),
            seq.percentile(90)
        };
    }

    private static HdrSeq of(double... samples) {
        return NumberSeqTest.filled(new HdrSeq(), samples);
    }
}
