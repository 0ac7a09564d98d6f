package org.pauselens.sources.log;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.pauselens.sources.text.ByteCursor;

/** Some bytes of an input, with the places in them at which a line may end or need mending. */
final class Block {
    static final byte NO_BREAK_SPACE_END = (byte) 0xa0;

    private static final int CACHE_LINE_BYTES = 64;

    final byte[] bytes;

    /** How many bytes it holds, or -1 at the end of the input. */
    int length;

    /** The indexes of each LF, CR and no-break space, and of the first NUL of each run of them. */
    int[] marks = new int[1 << 10];

    int markCount;

    /** Keeps the compiler from dropping the reads of {@link #bringToThisCore}. */
    int touched;

    Block(int capacityBytes) {
        bytes = new byte[capacityBytes];
    }

    /** Takes what one read gives. */
    Block fill(InputStream in) throws IOException {
        markCount = 0;
        length = in.read(bytes, 0, bytes.length);
        int index = ByteCursor.indexOfControl(bytes, 0, length);
        while (index >= 0) {
            index = ByteCursor.indexOfControl(bytes, mark(index), length);
        }
        return this;
    }

    /** Marks the byte if it matters, and returns where to look next. */
    private int mark(int index) {
        byte control = bytes[index];
        if (control == '\n' || control == '\r' || control == 0 || control == NO_BREAK_SPACE_END) {
            if (markCount == marks.length) {
                marks = Arrays.copyOf(marks, 2 * markCount);
            }
            marks[markCount++] = index;
        }
        return control == 0 ? afterNuls(index) : index + 1;
    }

    /** Touches each cache line in one sweep, which is quicker than waiting for them one by one while parsing. */
    void bringToThisCore() {
        int sum = 0;
        for (int i = 0; i < length; i += CACHE_LINE_BYTES) {
            sum += bytes[i];
        }
        touched = sum;
    }

    int afterNuls(int index) {
        int next = index;
        while (next < length && bytes[next] == 0) {
            next++;
        }
        return next;
    }
}
