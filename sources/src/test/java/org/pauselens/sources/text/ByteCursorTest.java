package org.pauselens.sources.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.OffsetDateTime;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Timestamp;

class ByteCursorTest {
    private static ByteCursor over(String text) {
        return new ByteCursor().reset(Line.of(text));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "12ms|12000000|ms",
                "1.25ms|1250000|ms",
                "1,25, Avg|1250000|, Avg",
                "3, Avg|3000000|, Avg",
                "0.1234567891x|123456|x",
                "7.x|7000000|.x"
            })
    void readsDecimalsWithEitherSeparator(String text, long nanos, String rest) {
        ByteCursor cursor = over(text);
        assertThat(cursor.decimal(ByteCursor.NANOS_PER_MILLI)).isEqualTo(nanos);
        assertThat(cursor).hasToString(rest);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "x1", "-1", "99999999999999999999", "9999999999999"})
    void staysWhereThereIsNoNumberThatFits(String text) {
        ByteCursor cursor = over(text);
        assertThat(cursor.decimal(ByteCursor.NANOS_PER_MILLI)).isEqualTo(ByteCursor.NONE);
        assertThat(cursor.position()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"512B,512", "64K,65536", "1.5M,1572864", "600G,644245094400", "12%," + Long.MIN_VALUE})
    void readsSizes(String text, long bytes) {
        assertThat(over(text).size()).isEqualTo(bytes);
    }

    @Property(tries = 500, seed = "1")
    void searchesAsStringsDo(
            @ForAll("texts") String text,
            @ForAll @IntRange(max = 40) int from,
            @ForAll @IntRange(max = 40) int length,
            @ForAll @IntRange(min = 1, max = 12) int wantedLength) {
        int start = Math.min(from, text.length());
        int end = Math.min(start + length, text.length());
        String wanted = text.substring(text.length() / 2, Math.min(text.length(), text.length() / 2 + wantedLength));
        String upToEnd = text.substring(0, end);
        ByteCursor cursor = new ByteCursor().reset(text.getBytes(UTF_8), start, end);

        assertThat(cursor.indexOf('b')).isEqualTo(upToEnd.indexOf('b', start));
        assertThat(cursor.indexOf(Token.of(wanted))).isEqualTo(upToEnd.indexOf(wanted, start));
        assertThat(cursor.endsWith(Token.of(wanted)))
                .isEqualTo(upToEnd.substring(start).endsWith(wanted));
        cursor.skipSpaces();
        assertThat(cursor).hasToString(upToEnd.substring(start).stripLeading());
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.strings().withChars("abc !").ofMinLength(1).ofMaxLength(60);
    }

    @ParameterizedTest
    @CsvSource({
        "2024-02-29T23:30:12.345-0330,2024-02-29T23:30:12.345-03:30",
        "'2031-12-01T00:00:01,5+0100',2031-12-01T00:00:01.5+01:00",
        "2020-01-01T10:00:00Z,2020-01-01T10:00Z"
    })
    void readsDates(String text, OffsetDateTime expected) {
        DateReader dates = new DateReader();
        long nanos = dates.read(over(text));
        assertThat(Timestamp.ofEpoch(nanos, dates.offset()).dateTime()).contains(expected);
    }

    @Test
    void namesAreSharedUntilTheTableIsFullAndRightAfterThat() {
        NameTable names = new NameTable();
        assertThat(names.name(over("Object Copy"), 0, 11)).isSameAs(names.name(over(" Object Copy:"), 1, 12));
        for (int i = 0; i < 3 * ParserLimits.DISTINCT_NAMES; i++) {
            String name = "Phase " + i;
            assertThat(names.name(over(name), 0, name.length())).isEqualTo(name);
        }
    }
}
