package org.pauselens.api.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantityTest {
    @ParameterizedTest
    @CsvSource({
        "DURATION, 200ms, 2e8",
        "DURATION, 1.5s, 1.5e9",
        "DURATION, 0.3ms, 300000",
        "DURATION, 2h, 7.2e12",
        "SHARE, 20%, 0.2",
        "SHARE, 0.2, 0.2",
        "BYTES, 64m, 67108864",
        "BYTES, 2GB, 2147483648",
        "NUMBER, 3, 3"
    })
    void readsAmountsAsUsersWriteThem(Quantity quantity, String text, double expected) {
        assertThat(quantity.parse(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "DURATION, 200",
        "DURATION, -1s",
        "DURATION, ms",
        "NUMBER, 1.2.3",
        "NUMBER, NaN",
        "NUMBER, '1,5'",
        "BYTES, 1t"
    })
    void refusesAnythingElseAndQuotesIt(Quantity quantity, String text) {
        assertThatThrownBy(() -> quantity.parse(text))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining(text);
    }
}
