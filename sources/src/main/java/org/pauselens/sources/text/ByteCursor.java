package org.pauselens.sources.text;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * A position in a range of bytes, with the steps that a log's grammar is made of. It allocates nothing unless asked for
 * text. A step that does not find what it wants leaves the position where it was. Positions are indexes of the array.
 */
public final class ByteCursor {
    /** What a method that reads a number returns when there is none, or one too large to be real. It is negative. */
    public static final long NONE = Long.MIN_VALUE;

    /** A unit for {@link #decimal}. */
    public static final long NANOS_PER_SECOND = 1_000_000_000;

    /** A unit for {@link #decimal}. */
    public static final long NANOS_PER_MILLI = 1_000_000;

    private static final long LARGEST_BEFORE_A_DIGIT = (Long.MAX_VALUE - 9) / 10;
    private static final int[] POWERS_OF_TEN = {
        1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000
    };

    /** Leaves room to add two numbers. */
    private static final long LARGEST_SCALED = Long.MAX_VALUE / 2;

    private static final int MILLION = 1_000_000;

    private byte[] bytes = {};
    private int position;
    private int end;

    /** The index of the first CR or LF in a range, or -1. */
    public static int indexOfLineEnd(byte[] bytes, int from, int to) {
        return WordScanner.indexOfEither(bytes, from, to, '\n', '\r');
    }

    /** The index of the first byte in a range that is below a space or from 0xa0 up, or -1. */
    public static int indexOfControl(byte[] bytes, int from, int to) {
        return WordScanner.indexOfControl(bytes, from, to);
    }

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    public ByteCursor reset(Line line) {
        return reset(line.bytes(), line.start(), line.end());
    }

    public ByteCursor reset(byte[] array, int from, int to) {
        if (bytes != array) { // Spares the collector's write barrier.
            bytes = array;
        }
        position = from;
        end = to;
        return this;
    }

    public int position() {
        return position;
    }

    public void moveTo(int index) {
        position = index;
    }

    public int end() {
        return end;
    }

    /** Moves the end of the range, to read a part of it or to return to the whole. */
    public void endAt(int index) {
        end = index;
    }

    public boolean atEnd() {
        return position >= end;
    }

    /** The next byte, from 0 to 255, or -1 at the end. */
    public int peek() {
        return at(position);
    }

    /** The byte at an index, from 0 to 255, or -1 from the end on. */
    public int at(int index) {
        return index < end ? bytes[index] & 0xff : -1;
    }

    public void skip(int count) {
        position = Math.min(end, position + count);
    }

    /** Steps over spaces and returns how many there were. */
    public int skipSpaces() {
        int from = position;
        int i = from;
        while (i < end && bytes[i] == ' ') {
            i++;
        }
        position = i;
        return i - from;
    }

    /** Drops spaces from the end of the range. */
    public void trimEnd() {
        while (end > position && bytes[end - 1] == ' ') {
            end--;
        }
    }

    /** Steps over the character if it comes next. */
    public boolean take(char character) {
        if (peek() != character) {
            return false;
        }
        position++;
        return true;
    }

    /** Steps over the token if it comes next. */
    public boolean take(Token token) {
        if (token.isAt(bytes, position, end)) {
            position += token.length();
            return true;
        }
        return false;
    }

    public boolean startsWith(Token token) {
        return token.isAt(bytes, position, end);
    }

    public boolean startsWithAny(Token[] tokens) {
        for (Token token : tokens) {
            if (startsWith(token)) {
                return true;
            }
        }
        return false;
    }

    public boolean endsWith(Token token) {
        return end - position >= token.length() && token.isAt(bytes, end - token.length(), end);
    }

    /** The index of the next such character, or -1. */
    public int indexOf(char character) {
        return indexOf(character, position);
    }

    private int indexOf(char character, int from) {
        return WordScanner.indexOfEither(bytes, from, end, character, character);
    }

    /** The index of the next of two characters, or -1. */
    public int indexOfEither(char one, char other) {
        return WordScanner.indexOfEither(bytes, position, end, one, other);
    }

    /** The index at which the token next begins, or -1. */
    public int indexOf(Token token) {
        int index = indexOf(token.first(), position);
        while (index >= 0 && !token.isAt(bytes, index, end)) {
            index = indexOf(token.first(), index + 1);
        }
        return index;
    }

    /** The index of the last such character between the position and the end, or -1. */
    public int lastIndexOf(char character) {
        for (int i = end - 1; i >= position; i--) {
            if (bytes[i] == character) {
                return i;
            }
        }
        return -1;
    }

    public boolean contains(Token token) {
        return indexOf(token) >= 0;
    }

    /** Moves to just after the next such character, if there is one. */
    public boolean skipPast(char character) {
        return movePast(indexOf(character), 1);
    }

    /** Moves to just after the next such token, if there is one. */
    public boolean skipPast(Token token) {
        return movePast(indexOf(token), token.length());
    }

    private boolean movePast(int index, int length) {
        if (index >= 0) {
            position = index + length;
        }
        return index >= 0;
    }

    /** Reads digits, with no sign; or returns {@link #NONE}. */
    public long integer() {
        byte[] array = bytes;
        int i = position;
        long value = 0;
        for (int limit = end, digit; i < limit && (digit = (char) (array[i] - '0')) <= 9; i++) {
            if (value > LARGEST_BEFORE_A_DIGIT) {
                return NONE;
            }
            value = value * 10 + digit;
        }
        if (i == position) {
            return NONE;
        }
        position = i;
        return value;
    }

    /** Reads digits whose value fits an int; or returns -1. */
    public int count() {
        long value = integer();
        return value >= 0 && value <= Integer.MAX_VALUE ? (int) value : -1;
    }

    /** Reads a {@link #count} and the given character after it; or stays and returns -1. */
    public int countBefore(char character) {
        int from = position;
        int count = count();
        if (count < 0 || !take(character)) {
            position = from;
            return -1;
        }
        return count;
    }

    /**
     * Reads a number such as {@code 12}, {@code 1.25} or {@code 1,25} and returns it times the unit, less any fraction;
     * or {@link #NONE}. A point or comma belongs to the number only if a digit follows it. The unit is a power of a
     * thousand, up to {@link #NANOS_PER_SECOND}.
     */
    public long decimal(long unit) {
        int from = position;
        long whole = integer();
        if (whole < 0 || (whole > Integer.MAX_VALUE && whole > LARGEST_SCALED / unit)) {
            position = from;
            return NONE;
        }
        return whole * unit + fraction(unit == NANOS_PER_SECOND ? 9 : unit == MILLION ? 6 : unit == 1 ? 0 : 3);
    }

    /** Like {@link #decimal}, with an optional minus sign. */
    public long signedDecimal(long unit) {
        if (!take('-')) {
            return decimal(unit);
        }
        long value = decimal(unit);
        if (value == NONE) {
            position--;
            return NONE;
        }
        return -value;
    }

    /** Whether a number that was just read from an index had a decimal point or comma. */
    public boolean hadDecimalsSince(int index) {
        int i = position - 1;
        while (i > index && isDigit(bytes[i])) {
            i--;
        }
        return i > index;
    }

    /** Whether a decimal point or comma, and then a digit, comes next. */
    public boolean atFraction() {
        return position + 1 < end && (bytes[position] | 2) == '.' && isDigit(bytes[position + 1]);
    }

    /** Steps over a fraction, if one comes next, and returns its first so many places as a whole number. */
    private int fraction(int places) {
        byte[] array = bytes;
        int limit = end;
        int first = position + 1;
        if (first >= limit || (array[first - 1] | 2) != '.') {
            return 0;
        }
        int digits = 0;
        int missing = places;
        int i = first;
        for (int digit; i < limit && (digit = (char) (array[i] - '0')) <= 9; i++) {
            if (missing > 0) {
                digits = digits * 10 + digit;
                missing--;
            }
        }
        position = i == first ? position : i;
        return digits * POWERS_OF_TEN[missing];
    }

    /** Reads a size such as {@code 512B}, {@code 64K}, {@code 1.5M} or {@code 2G} as bytes; or returns {@link #NONE}. */
    public long size() {
        int from = position;
        long whole = integer();
        long millionths = whole == NONE ? 0 : fraction(6);
        int shift = shiftOfSize(peek());
        if (whole == NONE || shift < 0 || whole > (LARGEST_SCALED >> shift)) {
            position = from;
            return NONE;
        }
        position++;
        return millionths == 0 ? whole << shift : (whole << shift) + (millionths << shift) / MILLION;
    }

    /** The power of two for which a size's letter stands, or -1. */
    private static int shiftOfSize(int letter) {
        return switch (letter) {
            case 'B' -> 0;
            case 'K' -> 10;
            case 'M' -> 20;
            case 'G' -> 30;
            case 'T' -> 40;
            default -> -1;
        };
    }

    /** The text between two indexes, as a new string. For names that repeat use a {@link NameTable}. */
    public String text(int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }

    /** The bytes between two indexes, to be looked for again. */
    public Token token(int from, int to) {
        return Token.copyOf(bytes, from, to);
    }

    /** A hash of the bytes between two indexes. */
    public int hash(int from, int to) {
        return WordScanner.hash(bytes, from, to);
    }

    public byte[] bytes() {
        return bytes;
    }

    /** What is left to read. */
    @Override
    public String toString() {
        return text(position, Math.max(position, end));
    }
}
