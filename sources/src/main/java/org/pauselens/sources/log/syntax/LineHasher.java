package org.pauselens.sources.log.syntax;

import java.util.zip.CRC32C;
import org.pauselens.sources.text.Line;

/** Gives lines numbers by which equal ones are found. Spaces at a line's end do not count, as tools drop them. */
public final class LineHasher {
    private final CRC32C checksum = new CRC32C();

    /** The length and the last bytes go with the checksum, whose 32 bits alone would be equal by chance too often. */
    public long hashOf(Line line) {
        byte[] bytes = line.bytes();
        int end = line.end();
        while (end > line.start() && bytes[end - 1] == ' ') {
            end--;
        }
        checksum.reset();
        checksum.update(bytes, line.start(), end - line.start());
        int ending = end - line.start();
        for (int i = Math.max(line.start(), end - Long.BYTES); i < end; i++) {
            ending = 31 * ending + bytes[i];
        }
        return (long) ending << Integer.SIZE | checksum.getValue();
    }
}
