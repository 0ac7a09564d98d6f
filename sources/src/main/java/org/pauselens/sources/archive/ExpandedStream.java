package org.pauselens.sources.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.LongSupplier;
import java.util.zip.ZipException;
import org.pauselens.api.spi.InputException;

/** Decompressed bytes, which end in a refusal once they are out of proportion to their source. */
final class ExpandedStream extends InputStream {
    private final String name;
    private final InputStream in;
    private final LongSupplier packedBytes;
    private long expandedBytes;
    private boolean holdsArchive;

    ExpandedStream(String name, InputStream in, LongSupplier packedBytes) {
        this.name = name;
        this.in = in;
        this.packedBytes = packedBytes;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int read;
        try {
            read = in.read(target, offset, length);
        } catch (ZipException e) {
            throw new InputException(name + ": the compressed data is damaged (" + e.getMessage() + ")", e);
        }
        if (read > 0) {
            if (expandedBytes == 0) {
                Container inner = Container.of(Arrays.copyOfRange(target, offset, offset + Math.min(read, 4)));
                holdsArchive = inner == Container.GZIP || inner == Container.ZIP;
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
