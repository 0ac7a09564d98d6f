package org.pauselens.sources.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A piece of text for a {@link ByteCursor} to look for. Keep one in a constant. */
public final class Token {
    private final String text;
    private final byte[] bytes;
    private final int length;

    /** Its first eight bytes, or all if it has fewer, with a mask for them. One comparison of these decides most. */
    private final long head;

    private final long headMask;
    private final char first;

    private Token(String text, byte[] bytes) {
        this.text = text;
        this.bytes = bytes;
        length = bytes.length;
        head = WordScanner.at(bytes, 0);
        headMask = WordScanner.mask(Math.min(Long.BYTES, bytes.length));
        first = bytes.length == 0 ? 0 : (char) bytes[0];
    }

    /** Takes text that begins with an ASCII character. */
    public static Token of(String text) {
        return new Token(text, text.getBytes(UTF_8));
    }

    static Token copyOf(byte[] array, int from, int to) {
        return new Token(new String(array, from, to - from, UTF_8).intern(), Arrays.copyOfRange(array, from, to));
    }

    /** The length in bytes. */
    public int length() {
        return length;
    }

    /** The first character, which is ASCII. */
    char first() {
        return first;
    }

    /** Whether the bytes from an index on, and before a limit, begin with this. */
    boolean isAt(byte[] array, int index, int limit) {
        return length <= limit - index
                && (WordScanner.at(array, index) & headMask) == head
                && (length <= Long.BYTES || WordScanner.startsWith(array, index, limit, bytes, length));
    }

    /** Whether a range holds this and nothing else. */
    boolean fills(byte[] array, int from, int to) {
        return to - from == bytes.length && (from == to || isAt(array, from, to));
    }

    @Override
    public String toString() {
        return text;
    }
}
