package org.pauselens.sources.scratch;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Bytes in a {@link ScratchSpace}. They are written, and after closing can be read any number of times. */
public final class ScratchBytes extends OutputStream {
    private static final int BLOCK_BYTES = 1 << 15;

    private final ScratchSpace space;
    private final List<ScratchSpace.Block> blocks = new ArrayList<>();
    private ByteArrayOutputStream pending = new ByteArrayOutputStream();

    public ScratchBytes(ScratchSpace space) {
        this.space = space;
    }

    @Override
    public void write(int value) {
        pending.write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        pending.write(bytes, offset, length);
        if (pending.size() >= BLOCK_BYTES) {
            flush();
        }
    }

    @Override
    public void flush() throws IOException {
        blocks.add(space.store(pending.toByteArray()));
        pending.reset();
    }

    @Override
    public void close() throws IOException {
        flush();
        pending = new ByteArrayOutputStream();
    }

    /** The bytes from their start. */
    public InputStream open() {
        Iterator<ScratchSpace.Block> unread = blocks.iterator();
        return new InputStream() {
            private ByteBuffer block = ByteBuffer.allocate(0);

            @Override
            public int read() throws IOException {
                return hasMore() ? block.get() & 0xff : -1;
            }

            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                if (!hasMore()) {
                    return -1;
                }
                int count = Math.min(length, block.remaining());
                block.get(target, offset, count);
                return count;
            }

            private boolean hasMore() throws IOException {
                while (!block.hasRemaining() && unread.hasNext()) {
                    block = ByteBuffer.wrap(unread.next().read());
                }
                return block.hasRemaining();
            }
        };
    }
}
