package org.pauselens.live.follow;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One file of a log, read in order. It remembers the last bytes, as a truncated file may grow back between two looks. */
final class OpenFile implements Closeable {
    static final int TRUNCATED = -1;
    private static final int REMEMBERED_BYTES = 512;

    private final FileChannel channel;
    private FileSnapshot snapshot;
    private byte[] last = new byte[0];
    private long position;
    private long largestSize;

    private OpenFile(FileChannel channel, FileSnapshot snapshot) {
        this.channel = channel;
        this.snapshot = snapshot;
        this.largestSize = snapshot.size();
    }

    /** Opens the file, or returns null if its name has gone or passed to another. */
    static @Nullable OpenFile of(FileSnapshot snapshot) throws IOException {
        OpenFile file;
        try {
            file = new OpenFile(FileChannel.open(snapshot.path()), snapshot);
        } catch (NoSuchFileException e) {
            return null;
        }
        if (snapshot.isSameFile(FileSnapshot.of(snapshot.path()))) {
            return file;
        }
        file.close();
        return null;
    }

    FileSnapshot snapshot() {
        return snapshot;
    }

    void seenAs(FileSnapshot latest) {
        snapshot = latest;
    }

    /** Reads more, and returns the number of bytes, or {@link #TRUNCATED} if the bytes read before have gone. */
    int read(ByteBuffer buffer) throws IOException {
        int start = buffer.position();
        long size = channel.size();
        int count = Math.max(0, channel.read(buffer, position));
        // Checked after the read, so that a truncation just before it is seen too.
        if (!holds(last, position)) {
            buffer.position(start);
            return TRUNCATED;
        }
        largestSize = Math.max(largestSize, size);
        if (count > 0) {
            int fresh = Math.min(count, REMEMBERED_BYTES);
            int kept = Math.min(last.length, REMEMBERED_BYTES - fresh);
            last = Arrays.copyOfRange(last, last.length - kept, last.length + fresh);
            buffer.get(start + count - fresh, last, kept, fresh);
            position += count;
        }
        return count;
    }

    /** Goes on from where another file was left, if this is a copy of that one. */
    boolean takeOverFrom(OpenFile original) throws IOException {
        if (!holds(original.last, original.position)) {
            return false;
        }
        last = original.last;
        position = original.position;
        return true;
    }

    void rewind() {
        last = new byte[0];
        position = 0;
        largestSize = 0;
    }

    /** Whether the file was seen to be longer than what has been read of it. */
    boolean hadUnreadBytes() {
        return largestSize > position;
    }

    boolean isInsideLine() {
        return last.length > 0 && last[last.length - 1] != '\n';
    }

    private boolean holds(byte[] bytes, long end) throws IOException {
        ByteBuffer found = ByteBuffer.allocate(bytes.length);
        channel.read(found, end - bytes.length);
        return found.flip().equals(ByteBuffer.wrap(bytes));
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
