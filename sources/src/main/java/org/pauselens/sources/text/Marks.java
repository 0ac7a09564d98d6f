package org.pauselens.sources.text;

import java.util.Arrays;

/**
 * The places in some bytes at which a line may end or need mending: each LF, CR and no-break space, and the first NUL of
 * each run of them.
 */
public final class Marks {
    public static final byte NO_BREAK_SPACE_END = (byte) 0xa0;

    private int[] indexes = new int[1 << 10];
    private int count;

    /** Forgets those that it had. Every byte of a log passes through here, so it strides over two words at a time. */
    public void find(byte[] bytes, int length) {
        count = 0;
        int i = 0;
        while (i <= length - 2 * Long.BYTES) {
            long first = Words.controls(Words.whole(bytes, i));
            long second = Words.controls(Words.whole(bytes, i + Long.BYTES));
            if ((first | second) == 0) {
                i += 2 * Long.BYTES;
                continue;
            }
            i += first != 0 ? Words.firstHit(first) : Long.BYTES + Words.firstHit(second);
            if (bytes[i] == '\n' && count < indexes.length) {
                indexes[count++] = i++;
            } else {
                i = mark(bytes, i, length);
            }
        }
        while (i < length) {
            i = mark(bytes, i, length);
        }
    }

    /** Marks the byte if it matters, and returns where to look next. */
    private int mark(byte[] bytes, int index, int length) {
        byte control = bytes[index];
        if (control == '\n' || control == '\r' || control == 0 || control == NO_BREAK_SPACE_END) {
            if (count == indexes.length) {
                indexes = Arrays.copyOf(indexes, 2 * count);
            }
            indexes[count++] = index;
        }
        return control == 0 ? afterNuls(bytes, index, length) : index + 1;
    }

    public static int afterNuls(byte[] bytes, int index, int length) {
        int next = index;
        while (next < length && bytes[next] == 0) {
            next++;
        }
        return next;
    }

    public int count() {
        return count;
    }

    /** Where the nth mark is. */
    public int index(int nth) {
        return indexes[nth];
    }
}
