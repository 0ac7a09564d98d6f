package org.pauselens.sources.text;

import java.util.Arrays;

/** A copy of some bytes of an earlier line. Logs repeat themselves, and comparing is far cheaper than parsing. */
public final class RememberedBytes {
    private static final int MOST_BYTES = 256;

    private final byte[] bytes = new byte[MOST_BYTES];
    private int length;

    /** Keeps the bytes between two of the cursor's indexes; or nothing, if they are too many. */
    public void remember(ByteCursor cursor, int from, int to) {
        length = to - from <= MOST_BYTES ? to - from : 0;
        System.arraycopy(cursor.bytes(), from, bytes, 0, length);
    }

    public void forget() {
        length = 0;
    }

    /** How many of the cursor's next bytes are as remembered; -1 if all that it has left is all that is remembered. */
    public int mismatch(ByteCursor cursor) {
        return Arrays.mismatch(bytes, 0, length, cursor.bytes(), cursor.position(), cursor.end());
    }

    /** Moves past the remembered bytes, if there are any and the cursor has them at the index. */
    public boolean takeAt(ByteCursor cursor, int index) {
        if (length == 0 || !WordScanner.startsWith(cursor.bytes(), index, cursor.end(), bytes, length)) {
            return false;
        }
        cursor.moveTo(index + length);
        return true;
    }
}
