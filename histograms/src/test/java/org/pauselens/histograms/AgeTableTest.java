package org.pauselens.histograms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgeTableTest {
    @ParameterizedTest
    @CsvSource({
        "0 427624 221776 36176 141280, 819200, 15, 4",
        "0 485320 374144 35856 151104, 1048576, 15, 15",
        "0 1221080 181824 134224 11984 129376, 1048576, 15, 1",
        "0 50 50, 100, 15, 15",
        "0 50 50, 99, 15, 2",
        "0 0 0 0 0 200, 100, 3, 3",
        "0, 100, 16, 16",
        "1000, 100, 15, 15",
        "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 200, 100, 16, 15",
        "0 200, 100, 0, 0"
    })
    void theThresholdIsTheFirstAgeThatPassesTheDesiredSize(String sizes, long desired, int max, int threshold) {
        assertThat(filled(new AgeTable(max), sizes).computeTenuringThreshold(desired))
                .isEqualTo(threshold);
    }

    @Test
    void alwaysAndNeverTenureIgnoreTheTable() {
        assertThat(filled(new AgeTable(0, AgeTable.Policy.ALWAYS_TENURE), "0 200")
                        .computeTenuringThreshold(100))
                .isZero();
        assertThat(filled(new AgeTable(16, AgeTable.Policy.NEVER_TENURE), "0 200")
                        .computeTenuringThreshold(100))
                .isEqualTo(16);
        assertThatThrownBy(() -> new AgeTable(15, AgeTable.Policy.NEVER_TENURE))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": 15");
    }

    @ParameterizedTest
    @CsvSource({"1638400, 50, 819200", "2097152, 50, 1048576", "24, 50, 8"})
    void theDesiredSizeIsInWholeWords(long capacity, int ratio, long desired) {
        assertThat(AgeTable.desiredSurvivorSize(capacity, ratio)).isEqualTo(desired);
    }

    @ParameterizedTest
    @CsvSource({
        "3246728 1350712, 0 45184 1341016, 2, 2",
        "3246728 1350712, 0 45184 1000000, 2, 3",
        "3246728 1350712, 0 45184 1000000, 1, 2",
        "32768 32768, 0, 5, 1"
    })
    void shenandoahFollowsMortality(String previous, String current, int last, int threshold) {
        assertThat(filled(new AgeTable(), current).computeMortalityThreshold(filled(new AgeTable(), previous), last))
                .isEqualTo(threshold);
    }

    @Test
    void aGlobalTablePublishesWhatItsWorkersFound() {
        AgeTable global = filled(new AgeTable(), "8 16");
        AgeTable worker = filled(new AgeTable(), "0 32 64");
        global.merge(worker);
        assertThat(worker.size(1)).isEqualTo(32);
        worker.clear();
        assertThat(worker.size(1)).isZero();

        Map<String, Long> counters = new HashMap<>();
        global.publish(counters::put);
        assertThat(counters)
                .hasSize(17)
                .contains(
                        entry("sun.gc.generation.0.agetable.bytes.00", 8L),
                        entry("sun.gc.generation.0.agetable.bytes.01", 48L),
                        entry("sun.gc.generation.0.agetable.bytes.15", 0L),
                        entry("sun.gc.generation.0.agetable.size", 16L));
    }

    @Test
    void printsTheAgesAboveZeroThatAreNotEmpty() {
        List<String> lines = new ArrayList<>();
        filled(new AgeTable(), "99 1335224 0 8").print(1048576, lines::add);
        assertThat(lines)
                .containsExactly(
                        "Desired survivor size 1048576 bytes, new threshold 1 (max threshold 15)",
                        "Age table with threshold 1 (max threshold 15)",
                        "- age   1:    1335224 bytes,    1335224 total",
                        "- age   3:          8 bytes,    1335232 total");
    }

    @Test
    void refusesValuesOutOfRangeAndNamesThem() {
        AgeTable table = filled(new AgeTable(), "0 " + Long.MAX_VALUE);
        assertThatThrownBy(() -> table.add(16, 1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": 16");
        assertThatThrownBy(() -> table.add(1, -8))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": -8");
        assertThatThrownBy(() -> table.computeTenuringThreshold(-1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": -1");
        assertThatThrownBy(() -> new AgeTable(17))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": 17");
        assertThatThrownBy(() -> table.add(2, 1)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> table.merge(table)).isInstanceOf(ArithmeticException.class);
        assertThat(new long[] {table.size(1), table.size(2)}).containsExactly(Long.MAX_VALUE, 0);
    }

    private static AgeTable filled(AgeTable table, String sizesFromAgeZero) {
        String[] sizes = sizesFromAgeZero.split(" ");
        for (int age = 0; age < sizes.length; age++) {
            table.add(age, Long.parseLong(sizes[age]));
        }
        return table;
    }
}
