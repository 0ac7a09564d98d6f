package org.pauselens.sources.log;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.Marks;

/** Some bytes of an input, with the places in them at which a line may end or need mending. */
final class Block {
    /** The JDK reads a file through a native buffer of the size asked for. Some processors fill a larger one far slower. */
    static final int READ_BYTES = 1 << 16;

    final byte[] bytes;

    /** How many bytes it holds, or -1 at the end of the input. */
    int length;

    /** What stopped the reading after those bytes. */
    @Nullable
    IOException failure;

    final Marks marks = new Marks();

    Block(int capacityBytes) {
        bytes = new byte[capacityBytes];
    }

    /** Reads until it is full, or a read gives less than was asked for. */
    Block fill(InputStream in, boolean markAhead) {
        length = 0;
        try {
            int count;
            do {
                count = in.read(bytes, length, Math.min(READ_BYTES, bytes.length - length));
                length += length == 0 ? count : Math.max(0, count);
            } while (count == READ_BYTES && length < bytes.length);
        } catch (IOException e) {
            failure = e;
        }
        marks.reset(bytes, length, markAhead);
        return this;
    }

    /** The index of its last LF, or -1. */
    int lastLineFeed() {
        int index = length - 1;
        while (index >= 0 && bytes[index] != '\n') {
            index--;
        }
        return index;
    }
}
