package org.pauselens.sources.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Searches, compares and hashes bytes eight at a time, each eight read as one word.
 *
 * <p>A word's lowest byte is its first. Exclusive-or with a byte repeated eight times turns each match into zero, and
 * {@code (x - 0x01..) & ~x & 0x80..} sets the high bit of the first zero byte (Mycroft, 1987). Later bits can be false,
 * so only the lowest is used. A word may reach past the range that was asked about, but never past the array.
 */
final class WordScanner {
    private static final long HIGH_BITS = 0x8080808080808080L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long LOW_BITS = 0x0101010101010101L;

    /** Shifted left by so many bytes, it has their number in its top byte. */
    private static final long BYTE_INDEXES = 0x0001020304050607L;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private WordScanner() {}

    /** The eight bytes from an index on, with zeros for any past the array's end. */
    static long at(byte[] bytes, int index) {
        return index <= bytes.length - Long.BYTES ? (long) LONGS.get(bytes, index) : tail(bytes, index);
    }

    /** The eight bytes from an index on, which the array must have. */
    static long whole(byte[] bytes, int index) {
        return (long) LONGS.get(bytes, index);
    }

    private static long tail(byte[] bytes, int index) {
        long word = 0;
        for (int i = bytes.length - 1; i >= index; i--) {
            word = word << 8 | (bytes[i] & 0xff);
        }
        return word;
    }

    /** A mask for the first one to eight bytes of a word. */
    static long mask(int length) {
        return -1L >>> (Long.SIZE - 8 * length);
    }

    /** Whether the bytes from an index on, and before a limit, begin with the first so many of those wanted. */
    static boolean startsWith(byte[] bytes, int index, int limit, byte[] wanted, int length) {
        if (length > limit - index) {
            return false;
        } else if (length < Long.BYTES) {
            return ((at(bytes, index) ^ at(wanted, 0)) & mask(length)) == 0;
        }
        int last = length - Long.BYTES; // The last word may overlap the one before.
        long differences = whole(wanted, last) ^ whole(bytes, index + last);
        for (int i = 0; i < last; i += Long.BYTES) {
            differences |= whole(wanted, i) ^ whole(bytes, index + i);
        }
        return differences == 0;
    }

    static int indexOfEither(byte[] bytes, int from, int to, char one, char other) {
        long onePattern = one * LOW_BITS;
        long otherPattern = other * LOW_BITS;
        for (int i = from; i < to; i += Long.BYTES) {
            long word = at(bytes, i);
            long hits = zeros(word ^ onePattern) | zeros(word ^ otherPattern);
            if (hits != 0) {
                int index = i + firstHit(hits);
                return index < to ? index : -1;
            }
        }
        return -1;
    }

    /** Every byte of a log passes through here, so it strides over two words at a time. */
    static int indexOfControl(byte[] bytes, int from, int to) {
        int i = from;
        for (; i <= to - 2 * Long.BYTES; i += 2 * Long.BYTES) {
            long first = controls(whole(bytes, i));
            long second = controls(whole(bytes, i + Long.BYTES));
            if ((first | second) != 0) {
                return i + (first != 0 ? firstHit(first) : Long.BYTES + firstHit(second));
            }
        }
        for (; i < to; i++) {
            if ((byte) (bytes[i] - ' ') < 0) {
                return i;
            }
        }
        return -1;
    }

    /** The high bit of the first byte that is below a space, or from 0xa0 up. */
    private static long controls(long word) {
        return (word - ' ' * LOW_BITS) & HIGH_BITS;
    }

    static int hash(byte[] bytes, int from, int to) {
        long hash = (long) to - from;
        for (int i = from; i < to; i += Long.BYTES) {
            hash = (hash ^ (at(bytes, i) & mask(Math.min(Long.BYTES, to - i)))) * GOLDEN_RATIO;
            hash ^= hash >>> 32;
        }
        return (int) ((hash * GOLDEN_RATIO) >>> 32);
    }

    private static long zeros(long word) {
        return (word - LOW_BITS) & ~word & HIGH_BITS;
    }

    /** Which byte has the lowest hit. The quick compiler makes a slow call of {@code numberOfTrailingZeros}. */
    static int firstHit(long hits) {
        return (int) ((((hits & -hits) >>> 7) * BYTE_INDEXES) >>> 56);
    }
}
