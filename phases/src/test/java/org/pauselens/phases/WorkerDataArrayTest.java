package org.pauselens.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkerDataArrayTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            times  | 1200000 _ 3400000 10700000 | ' Min:  1.2, Avg:  5.1, Max: 10.7, Diff:  9.5, Sum: 15.3, Workers: 3' | '  1.2 -  3.4 10.7'
            counts | 1 1 2 1 | ' Min: 1, Avg:  1.2, Max: 2, Diff: 1, Sum: 5, Workers: 4' | '  1  1  2  1'
            counts | 7 _ 0   | ' Min: 0, Avg:  3.5, Max: 7, Diff: 7, Sum: 7, Workers: 2' | '  7 -  0'
            times  | _ _     | ' skipped' | ' - -'
            times  | -1000000000 | ' Min: -1000.0, Avg: -1000.0, Max: -1000.0, Diff:  0.0, Sum: -1000.0, Workers: 1' | ' -1000.0'
            """)
    void printsHotSpotsLines(String unit, String values, String summary, String detail) {
        String[] slots = values.split(" ");
        WorkerDataArray array = unit.equals("times")
                ? WorkerDataArray.ofTimes("Row:", slots.length)
                : WorkerDataArray.ofCounts("Row:", slots.length);
        for (int worker = 0; worker < slots.length; worker++) {
            if (!slots[worker].equals("_")) {
                array.set(worker, Long.parseLong(slots[worker]));
            }
        }
        assertThat(array.summaryLine(25, 1)).isEqualTo("Row:" + " ".repeat(21) + summary);
        assertThat(array.detailLine(25, 1)).isEqualTo(" ".repeat(25) + detail);
    }

    @Test
    void timestampsHaveNoSumAndLongTitlesAreNotCut() {
        WorkerDataArray starts = WorkerDataArray.ofTimestamps("Start (ms):", 1);
        starts.set(0, 540_000);
        assertThat(starts.summaryLine(3, 2))
                .isEqualTo("Start (ms): Min: 0.54, Avg: 0.54, Max: 0.54, Diff: 0.00, Workers: 1");
    }

    @ParameterizedTest
    @CsvSource({
        "1250000, 1.2",
        "150000, 0.1",
        "350000, 0.3",
        "450000, 0.5",
        "1750000, 1.8",
        "-20000, -0.0",
        "9223372036854775807, 9223372036854.8"
    })
    void roundsAsCDoes(long nanos, String printed) {
        assertThat(PrintfDecimals.millis(nanos, 1)).isEqualTo(printed);
    }

    @Property(seed = "1")
    void roundsTheExactBinaryValue(
            @ForAll @LongRange(max = 20_000_000) long halfMicros, @ForAll @IntRange(min = 1, max = 6) int decimals) {
        long nanos = halfMicros * 500;
        assertThat(PrintfDecimals.millis(nanos, decimals))
                .isEqualTo(new BigDecimal(nanos / 1e6)
                        .setScale(decimals, RoundingMode.HALF_EVEN)
                        .toPlainString());
    }

    @Test
    void unsetSlotsAreLeftOutAndResetReachesWorkItems() {
        WorkerDataArray array = WorkerDataArray.ofTimes("Row", 3);
        array.createWorkItem("Cards", 8).setOrAdd(1, 4);
        array.set(0, 10);
        array.add(0, 5);
        array.setOrAdd(2, 1);
        array.setOrAdd(2, 2);
        assertThat(List.of(array.get(0), array.get(1))).containsExactly(OptionalLong.of(15), OptionalLong.empty());
        assertThat(array.sum()).isEqualTo(18);
        assertThat(array.average()).isEqualTo(9);
        assertThat(array.workItem(8).get(1)).hasValue(4);

        array.reset();
        assertThat(array.sum()).isZero();
        assertThat(array.average()).isZero();
        assertThat(array.workItem(8).values()).isEmpty();
    }

    @Test
    void eachPreconditionNamesTheValueAtFault() {
        WorkerDataArray array = WorkerDataArray.ofTimes("Row", 2);
        array.set(0, 0);
        array.createWorkItem("Cards", 3);
        assertThatThrownBy(() -> WorkerDataArray.ofTimes("Row", 0))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": 0");
        assertThatThrownBy(() -> array.set(0, 1))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("worker 0");
        assertThatThrownBy(() -> array.add(1, 1))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("worker 1");
        assertThatThrownBy(() -> array.set(2, 1))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessageEndingWith(": 2");
        assertThatThrownBy(() -> array.get(-1))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessageEndingWith(": -1");
        assertThatThrownBy(() -> array.createWorkItem("Again", 3))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("item 3");
        assertThatThrownBy(() -> array.workItem(4))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("item 4");
        assertThatThrownBy(() -> array.workItem(9))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessageEndingWith(": 9");
        assertThatThrownBy(() -> array.workItem(3).set(0, -6))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": -6");
    }
}
