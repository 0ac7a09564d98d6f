package org.pauselens.histograms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BinaryMagnitudeSeqTest {
    private final BinaryMagnitudeSeq seq = new BinaryMagnitudeSeq();

    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "1, 1",
        "2, 2",
        "3, 2",
        "4, 3",
        "1023, 10",
        "1024, 11",
        "4611686018427387904, 63",
        "9223372036854775807, 63"
    })
    void theLevelIsTheBitLength(long sample, int level) {
        seq.add(sample);
        assertThat(seq.level(level)).isOne();
    }

    @Test
    void givesHotSpotsFiguresUntilCleared() {
        LongStream.of(0, 1, 2, 3, 1000).forEach(seq::add);
        assertThat(new long[] {
                    seq.num(),
                    seq.sum(),
                    seq.level(2),
                    seq.level(10),
                    seq.minLevel(),
                    seq.maxLevel(),
                    seq.level(-1),
                    seq.level(64)
                })
                .containsExactly(5, 1006, 2, 1, 0, 10, 0, 0);
        seq.clear();
        assertThat(new long[] {seq.num(), seq.sum(), seq.minLevel(), seq.maxLevel()})
                .containsExactly(0, 0, 63, 0);
    }

    @Test
    void refusesNegativeSamplesAndNeverGivesAWrappedSum() {
        assertThatThrownBy(() -> seq.add(Long.MIN_VALUE))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("-922");
        LongStream.range(0, 4).forEach(i -> seq.add(1L << 62));
        assertThatThrownBy(seq::sum).isInstanceOf(ArithmeticException.class);
        assertThat(seq.level(63)).isEqualTo(4);
    }

    @Test
    void manyThreadsLoseNothing() throws Exception {
        int threads = 16;
        int each = 1 << 17;
        CyclicBarrier together = new CyclicBarrier(threads);
        Callable<Void> adder = () -> {
            together.await();
            for (int i = 0; i < each; i++) {
                seq.add(i % 4);
            }
            return null;
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<Void> done : pool.invokeAll(Collections.nCopies(threads, adder))) {
                done.get();
            }
        } finally {
            pool.shutdown();
        }
        long quarter = threads * each / 4;
        assertThat(new long[] {seq.level(0), seq.level(1), seq.level(2), seq.sum()})
                .containsExactly(quarter, quarter, 2 * quarter, 6 * quarter);
    }
}
