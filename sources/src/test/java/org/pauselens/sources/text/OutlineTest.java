package org.pauselens.sources.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutlineTest {
    private static ByteCursor over(String text) {
        return new ByteCursor().reset(Line.of(text));
    }

    @Test
    void anyOtherByteInAnyPlaceIsNoticedUnlessItIsADigitInAnOpenOne() {
        String whole = "G1 [Caf\u00e9 7: 90.5 ms, 12] 3";
        for (int length = 1; length <= whole.length(); length++) {
            byte[] text = whole.substring(0, length).getBytes(UTF_8);
            int openFrom = Math.min(text.length, 13);
            int openTo = Math.min(text.length, 25);
            Outline outline =
                    new Outline(new ByteCursor().reset(text, 0, text.length), 0, text.length).open(openFrom, openTo);
            for (int place = 0; place < text.length; place++) {
                for (int other = 0; other < 256; other++) {
                    byte[] changed = text.clone();
                    changed[place] = (byte) other;
                    boolean isOpen = place >= openFrom && place < openTo && ByteCursor.isDigit(text[place]);
                    if (outline.isAt(changed, 0, changed.length)
                            != (isOpen ? ByteCursor.isDigit(other) : changed[place] == text[place])) {
                        throw new AssertionError("byte " + other + " at " + place + " of " + text.length);
                    }
                }
            }
        }
    }

    @Test
    void itMatchesOnlyWhatEndsBeforeTheLimit() {
        Outline outline = new Outline(over("[Phase 1: 2.5 ms]"), 0, 17).open(10, 13);
        assertThat(outline.isAt("[Phase 1: 0.1 ms]".getBytes(UTF_8), 0, 17)).isTrue();
        assertThat(outline.isAt("[Phase 1: 0.1 ms]".getBytes(UTF_8), 0, 16)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void linesAreCountedUpToTheFirstWithAnotherByteInItOrInItsEnd(String end) {
        List<String> rows = List.of("[a: 1.5]", "[Caf\u00e9 7: 90.5 ms]", "3", "[Object Copy: 12]");
        Outline[] outlines = new Outline[rows.size() + 1];
        for (int row = 0; row < rows.size(); row++) {
            ByteCursor cursor = over(rows.get(row));
            outlines[row] = new Outline(cursor, 0, cursor.end()).open(0, cursor.end());
        }
        byte[] text = (String.join(end, rows) + end + "the rest of the buffer").getBytes(UTF_8);
        for (int place = 0, row = 0; row < rows.size(); row += text[place++] == '\n' ? 1 : 0) {
            for (int other = 0; other < 256; other++) {
                byte[] changed = text.clone();
                changed[place] = (byte) other;
                boolean fits =
                        ByteCursor.isDigit(text[place]) ? ByteCursor.isDigit(other) : changed[place] == text[place];
                Lines lines = new Lines(new Line());
                lines.set(changed, 0, changed.length, 1, end.length() == 2);
                assertThat(Outline.countLines(lines, outlines, 0)).isEqualTo(fits ? rows.size() : row);
            }
        }
    }

    @Test
    void noLineIsCountedThatEndsPastTheLimit() {
        byte[] text = "row\nrow\nthe rest of the buffer".getBytes(UTF_8);
        Outline row = new Outline(over("row"), 0, 3);
        Lines lines = new Lines(new Line());
        lines.set(text, 0, 3, 1, false);
        assertThat(Outline.countLines(lines, new Outline[] {row, row, null}, 0)).isLessThan(2);
    }

    @Property(tries = 1000, seed = "2")
    void aFigureOfASizeReadsWhatTheCursorWould(
            @ForAll @IntRange(min = 1, max = 5) int digits,
            @ForAll @IntRange(max = 3) int decimals,
            @ForAll long seed) {
        Random random = new Random(seed);
        String form = "9".repeat(digits)
                + (decimals == 0 ? "" : "." + "9".repeat(decimals))
                + "BKMG".charAt(random.nextInt(4));
        Figure figure = Objects.requireNonNull(Figure.ofSizeAt(over(form), 0, 0));
        String other = Pattern.compile("9").matcher(form).replaceAll(nine -> String.valueOf(random.nextInt(10)));
        assertThat(figure.in(other.getBytes(UTF_8), 0)).isEqualTo(over(other).size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.23456789", "12.34567891", "123.456789012", "987654321.1234567", "0.1234567"})
    void aFigureMayHaveMoreDecimalsThanAWordHolds(String text) {
        Figure figure = Objects.requireNonNull(Figure.at(over(text), 0, 0, ByteCursor.NANOS_PER_SECOND));
        assertThat(figure.in(text.getBytes(UTF_8), 0)).isEqualTo(over(text).decimal(ByteCursor.NANOS_PER_SECOND));
    }

    @Property(tries = 500, seed = "1")
    void aFigureReadsWhatTheCursorWould(
            @ForAll @IntRange(min = 1, max = 12) int digits,
            @ForAll @IntRange(max = 6) int decimals,
            @ForAll long seed) {
        Random random = new Random(seed);
        String form = "at " + "9".repeat(digits)
                + (decimals == 0 ? "" : (random.nextBoolean() ? "." : ",") + "9".repeat(decimals)) + ", 7";
        Figure figure = Objects.requireNonNull(Figure.at(over(form), 0, 3, ByteCursor.NANOS_PER_MILLI));
        String other = Pattern.compile("9").matcher(form).replaceAll(nine -> String.valueOf(random.nextInt(10)));
        assertThat(figure.in(("xx" + other).getBytes(UTF_8), 2))
                .isEqualTo(over(other.substring(3)).decimal(ByteCursor.NANOS_PER_MILLI));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1.0", "x", "0.1234567", "1000000000000.0"})
    void aNumberThatCouldBeMisreadIsNoFigure(String text) {
        assertThat(Figure.at(over(text), 0, 0, ByteCursor.NANOS_PER_MILLI)).isNull();
    }
}
