package org.pauselens.sources.text;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A piece of text, prepared so that a {@link ByteCursor} can compare it quickly. Keep one in a constant. */
public final class Token {
    private final String text;
    private final int length;
    private final long[] words;
    private final long lastMask;

    private Token(String text, byte[] bytes, int from, int to) {
        this.text = text;
        length = to - from;
        words = new long[Math.max(1, (length + Long.BYTES - 1) / Long.BYTES)];
        lastMask = length == 0 ? 0 : Words.mask(length - Long.BYTES * (words.length - 1));
        for (int i = 0; i < words.length; i++) {
            words[i] = Words.at(bytes, from + Long.BYTES * i);
        }
        words[words.length - 1] &= lastMask;
    }

    public static Token of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return new Token(text, bytes, 0, bytes.length);
    }

    static Token copyOf(byte[] bytes, int from, int to) {
        return new Token(new String(bytes, from, to - from, UTF_8), bytes, from, to);
    }

    /** The length in bytes. */
    public int length() {
        return length;
    }

    char first() {
        return (char) (words[0] & 0xff);
    }

    /** Whether the bytes from an index on, and before a limit, begin with this. */
    boolean isAt(byte[] bytes, int index, int limit) {
        if (length > limit - index) {
            return false;
        }
        int last = words.length - 1;
        for (int i = 0; i < last; i++) {
            if (Words.at(bytes, index + Long.BYTES * i) != words[i]) {
                return false;
            }
        }
        return (Words.at(bytes, index + Long.BYTES * last) & lastMask) == words[last];
    }

    @Override
    public String toString() {
        return text;
    }
}
