package org.pauselens.sources.text;

import java.util.Arrays;

/**
 * The places in some bytes at which a line may end or need mending: each LF, CR and no-break space, and the first NUL of
 * each run of them.
 */
public final class Marks {
    public static final byte NO_BREAK_SPACE_END = (byte) 0xa0;

    private byte[] bytes = {};
    private int length;

    /** All of them and then the length, if they were found ahead. */
    private int[] indexes = new int[1 << 10];

    /** Which of those was asked for last; negative if each is found when it is asked for. */
    private int current = -1;

    /** Takes the next bytes, and finds their marks now if that is wanted. */
    public void reset(byte[] array, int arrayLength, boolean ahead) {
        bytes = array;
        length = arrayLength;
        current = ahead ? 0 : -1;
        for (int count = 0, from = 0; ahead && from <= arrayLength; count++) {
            int index = find(array, from, arrayLength);
            if (count == indexes.length) {
                indexes = Arrays.copyOf(indexes, 2 * count);
            }
            indexes[count] = index;
            from = index < arrayLength && array[index] == 0 ? afterNuls(array, index, arrayLength) : index + 1;
        }
    }

    /** The first mark from an index on, or the length if there is none. The indexes asked about must not fall. */
    public int next(int from) {
        int nth = current;
        if (nth < 0) {
            return find(bytes, from, length);
        }
        while (indexes[nth] < from) {
            nth++;
        }
        current = nth;
        return indexes[nth];
    }

    /** Most bytes of a log pass through here, so it strides over two words at a time. */
    private static int find(byte[] bytes, int from, int length) {
        int i = from;
        while (i < length) {
            if (i <= length - 2 * Long.BYTES) {
                long first = Words.controls(Words.whole(bytes, i));
                long second = Words.controls(Words.whole(bytes, i + Long.BYTES));
                if ((first | second) == 0) {
                    i += 2 * Long.BYTES;
                    continue;
                }
                i += first != 0 ? Words.firstHit(first) : Long.BYTES + Words.firstHit(second);
            }
            byte control = bytes[i];
            if (control == '\n' || control == '\r' || control == 0 || control == NO_BREAK_SPACE_END) {
                return i;
            }
            i++;
        }
        return length;
    }

    public static int afterNuls(byte[] bytes, int index, int length) {
        int next = index;
        while (next < length && bytes[next] == 0) {
            next++;
        }
        return next;
    }
}
