package org.pauselens.api.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountsTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0 ms",
        "1, <0.001 ms",
        "12000, 0.012 ms",
        "999600, 1.00 ms",
        "9996000, 10.0 ms",
        "31163000, 31.2 ms",
        "999600000, 1.00 s",
        "599600000000, 10 min",
        "3599900000000, 1 h",
        "150000000000, 150 s",
        "9000000000000, 2 h 30 min",
        "360000000000000, 4 days 4 h",
        "-2500000, -2.50 ms"
    })
    void aDurationRoundsIntoItsNextUnit(long nanos, String expected) {
        assertThat(Amounts.duration(nanos)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0, 0 B", "999, 999 B", "1024, 1.00 KB", "1048575, 1.00 MB", "536870912, 512 MB", "1048576000, 1000 MB"
    })
    void sizesArePowersOf1024(long bytes, String expected) {
        assertThat(Amounts.size(bytes)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0, 0%", "0.00001, <0.01%", "0.0004, 0.04%", "0.032, 3.2%", "1, 100%", "-0.25, -25.0%"})
    void onlyZeroIsShownAsZero(double fraction, String expected) {
        assertThat(Amounts.percent(fraction)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "100, 100", "99.9, 99.9", "200.0625, 200.063"})
    void aPlainNumberHasNoTrailingZeros(double value, String expected) {
        assertThat(Amounts.plain(value)).isEqualTo(expected);
    }

    @Property(seed = "1", tries = 200)
    void countsAreGroupedAsTheJdkGroupsThem(@ForAll long value) {
        assertThat(Amounts.count(value)).isEqualTo(String.format(Locale.ROOT, "%,d", value));
    }
}
