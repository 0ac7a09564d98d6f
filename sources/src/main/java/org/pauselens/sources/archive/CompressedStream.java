package org.pauselens.sources.archive;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Compressed bytes, counted as they are taken. */
final class CompressedStream extends FilterInputStream {
    private long count;

    CompressedStream(InputStream in) {
        super(in);
    }

    long count() {
        return count;
    }

    @Override
    public int read() throws IOException {
        int value = in.read();
        count += value < 0 ? 0 : 1;
        return value;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int read = in.read(target, offset, length);
        count += Math.max(read, 0);
        return read;
    }

    /** Never 0, which {@link GZIPInputStream} would take for the end when a pipe is slow between two members. */
    @Override
    public int available() {
        return 1;
    }
}
