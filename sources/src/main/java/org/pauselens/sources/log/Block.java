package org.pauselens.sources.log;

import java.io.IOException;
import java.io.InputStream;
import org.pauselens.sources.text.Marks;

/** Some bytes of an input, with the places in them at which a line may end or need mending. */
final class Block {
    final byte[] bytes;

    /** How many bytes it holds, or -1 at the end of the input. */
    int length;

    final Marks marks = new Marks();

    Block(int capacityBytes) {
        bytes = new byte[capacityBytes];
    }

    /** Takes what one read gives. */
    Block fill(InputStream in, boolean markAhead) throws IOException {
        length = in.read(bytes, 0, bytes.length);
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
