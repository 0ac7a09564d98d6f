package org.pauselens.sources.scratch;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import org.jspecify.annotations.Nullable;

/**
 * Room for blocks of bytes that are needed again: in memory while they are few, and then in a {@link ScratchFile}. Any
 * thread may use it.
 */
public final class ScratchSpace implements Closeable {
    private static final int MEMORY_BYTES = 4 << 20;

    private final ScratchFile file = new ScratchFile(".tmp");
    private @Nullable RandomAccessFile opened;
    private long bytesInMemory;
    private long bytesInFile;

    /** Bytes that have been stored. */
    interface Block {
        byte[] read() throws IOException;
    }

    synchronized Block store(byte[] bytes) throws IOException {
        int length = bytes.length;
        if (bytesInMemory + length <= MEMORY_BYTES) {
            bytesInMemory += length;
            return () -> bytes;
        }
        long position = bytesInFile;
        try {
            seek(position).write(bytes);
        } catch (IOException e) {
            throw new IOException(
                    "cannot write a temporary file in " + System.getProperty("java.io.tmpdir") + ": " + e.getMessage(),
                    e);
        }
        bytesInFile += length;
        return () -> read(position, length);
    }

    private synchronized byte[] read(long position, int length) throws IOException {
        byte[] bytes = new byte[length];
        seek(position).readFully(bytes);
        return bytes;
    }

    private RandomAccessFile seek(long position) throws IOException {
        RandomAccessFile current =
                opened == null ? new RandomAccessFile(file.path().toFile(), "rw") : opened;
        opened = current;
        current.seek(position);
        return current;
    }

    @Override
    public synchronized void close() throws IOException {
        try (file) {
            if (opened != null) {
                opened.close();
            }
        }
    }
}
