package org.pauselens.sources.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Searches and hashes bytes eight at a time, for {@link ByteCursor} and {@link NameTable}.
 *
 * <p>A word's lowest byte is its first. Exclusive-or with a byte repeated eight times turns each match into zero, and
 * {@code (x - 0x01..) & ~x & 0x80..} sets the high bit of the first zero byte (Mycroft, 1987). Later bits can be false,
 * so only the lowest is used. A word may reach past the range that was asked about, but never past the array.
 */
final class Words {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long LOW_BITS = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private Words() {}

    /** The eight bytes from an index on, with zeros for any past the array's end. */
    static long at(byte[] bytes, int index) {
        return index <= bytes.length - Long.BYTES ? (long) LONGS.get(bytes, index) : tail(bytes, index);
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

    /** Whether two runs of more than eight bytes agree after their first eight. The last word may overlap. */
    static boolean equalAfterFirst(byte[] wanted, int length, byte[] bytes, int index) {
        int last = length - Long.BYTES;
        long differences = (long) LONGS.get(wanted, last) ^ (long) LONGS.get(bytes, index + last);
        for (int i = Long.BYTES; i < last; i += Long.BYTES) {
            differences |= (long) LONGS.get(wanted, i) ^ (long) LONGS.get(bytes, index + i);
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
                return firstHit(i, hits, to);
            }
        }
        return -1;
    }

    /** Bytes are signed, so those that are not ASCII are below any bound. */
    static int indexOfBelow(byte[] bytes, int from, int to, int bound) {
        long pattern = bound * LOW_BITS;
        int i = from;
        // Every byte of a log passes through here, so it first strides over pairs of words that have no hit.
        for (int last = to - 2 * Long.BYTES; i <= last; i += 2 * Long.BYTES) {
            long first = (long) LONGS.get(bytes, i);
            long second = (long) LONGS.get(bytes, i + Long.BYTES);
            if ((((first - pattern) | first | (second - pattern) | second) & HIGH_BITS) != 0) {
                break;
            }
        }
        for (; i < to; i += Long.BYTES) {
            long word = at(bytes, i);
            long hits = ((word - pattern) | word) & HIGH_BITS;
            if (hits != 0) {
                return firstHit(i, hits, to);
            }
        }
        return -1;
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

    private static int firstHit(int wordIndex, long hits, int to) {
        int index = wordIndex + (Long.numberOfTrailingZeros(hits) >>> 3);
        return index < to ? index : -1;
    }
}
