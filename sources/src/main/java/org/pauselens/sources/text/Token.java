package org.pauselens.sources.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A piece of text for a {@link ByteCursor} to look for. Keep one in a constant.
 *
 * <p>It is compared byte by byte. Most comparisons fail at the first, and a plain loop costs the JIT compiler far less
 * than word access would at each of the hundreds of places where it is inlined.
 */
public final class Token {
    private final String text;
    private final byte[] bytes;
    private final char first;

    private Token(String text, byte[] bytes) {
        this.text = text;
        this.bytes = bytes;
        first = bytes.length == 0 ? 0 : (char) bytes[0];
    }

    /** Takes text that begins with an ASCII character. */
    public static Token of(String text) {
        return new Token(text, text.getBytes(UTF_8));
    }

    static Token copyOf(byte[] array, int from, int to) {
        return new Token(new String(array, from, to - from, UTF_8), Arrays.copyOfRange(array, from, to));
    }

    /** The length in bytes. */
    public int length() {
        return bytes.length;
    }

    /** The first character, which is ASCII. */
    char first() {
        return first;
    }

    /** Whether the bytes from an index on, and before a limit, begin with this. */
    boolean isAt(byte[] array, int index, int limit) {
        byte[] own = bytes;
        if (own.length > limit - index) {
            return false;
        }
        for (int i = 0; i < own.length; i++) {
            if (array[index + i] != own[i]) {
                return false;
            }
        }
        return true;
    }

    /** Whether a range holds this and nothing else. */
    boolean fills(byte[] array, int from, int to) {
        return Arrays.equals(bytes, 0, bytes.length, array, from, to);
    }

    @Override
    public String toString() {
        return text;
    }
}
