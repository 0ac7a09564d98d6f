package org.pauselens.sources.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/** A stretch of a file, as a stream. */
final class FileSlice extends InputStream {
    private final RandomAccessFile file;
    private final long end;
    private long position;

    FileSlice(Path path, long start, long end) throws IOException {
        this.file = new RandomAccessFile(path.toFile(), "r");
        this.position = start;
        this.end = end;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (position >= end) {
            return length == 0 ? 0 : -1;
        }
        file.seek(position);
        int count = file.read(target, offset, (int) Math.min(length, end - position));
        position += Math.max(0, count);
        return count;
    }

    @Override
    public long skip(long count) {
        long skipped = Math.max(0, Math.min(count, end - position));
        position += skipped;
        return skipped;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
