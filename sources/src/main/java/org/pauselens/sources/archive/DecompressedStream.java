package org.pauselens.sources.archive;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.LongSupplier;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.InputException;

/** Decompressed bytes. Reading fails once they outgrow the compressed bytes by more than the limit allows. */
final class DecompressedStream extends InputStream {
    private final String name;
    private final InputStream in;
    private final LongSupplier packedBytes;
    private ByteArrayInputStream readAhead = new ByteArrayInputStream(new byte[0]);
    private long expandedBytes;
    private boolean holdsArchive;

    DecompressedStream(String name, InputStream in, LongSupplier packedBytes) {
        this.name = name;
        this.in = in;
        this.packedBytes = packedBytes;
    }

    long packedBytes() {
        return packedBytes.getAsLong();
    }

    /** The type of archive that these bytes form, if any. Call it before the first read; it consumes nothing. */
    @Nullable
    ArchiveType peekContainer() throws IOException {
        byte[] head = new byte[ArchiveType.HEAD_BYTES];
        int length = 0;
        try {
            for (int count = 0; count >= 0 && length < head.length; length += Math.max(0, count)) {
                count = read(head, length, head.length - length);
            }
        } catch (EOFException e) {
            // The file is cut off. A later read throws again, after it has returned the bytes before the cut.
        }
        readAhead = new ByteArrayInputStream(head, 0, length);
        return ArchiveType.of(Arrays.copyOf(head, length));
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (readAhead.available() > 0) {
            return readAhead.read(target, offset, length);
        }
        int read;
        try {
            read = in.read(target, offset, length);
        } catch (ZipException e) {
            throw new InputException(name + ": the compressed data is damaged (" + e.getMessage() + ")", e);
        }
        if (read > 0) {
            if (expandedBytes == 0) {
                ArchiveType inner = ArchiveType.of(Arrays.copyOfRange(target, offset, offset + Math.min(read, 4)));
                holdsArchive = inner != null && inner.isCompressed();
            }
            expandedBytes += read;
            ArchiveLimits.checkExpansion(name, packedBytes.getAsLong(), expandedBytes, holdsArchive);
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
