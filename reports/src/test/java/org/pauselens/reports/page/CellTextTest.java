package org.pauselens.reports.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellTextTest {
    @ParameterizedTest
    @CsvSource({"0, 0B", "999, 999B", "1000, 1.0K", "1024, 1.0K", "1048575, 1.0M", "536870912, 512M"})
    void aShortSizeHasAtMostFourCharacters(long bytes, String expected) {
        assertThat(CellText.shortSize(bytes)).isEqualTo(expected);
    }
}
