package org.pauselens.live.follow;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;

/** A feed as a stream whose reads wait for more, until the feed ends or the reading is cancelled. */
public final class FeedStream extends InputStream {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final long POLL_MILLIS = 10;

    private final Feed feed;
    private final SourceContext context;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).limit(0);
    private boolean stopped;
    private boolean ended;

    private FeedStream(Feed feed, SourceContext context) {
        this.feed = feed;
        this.context = context;
    }

    /** The feed as an input to hand to the host, for whichever source knows its format. */
    public static Input input(String name, Feed feed, SourceContext context) {
        return Input.of(name, new FeedStream(feed, context)).asLive();
    }

    @Override
    public int available() throws IOException {
        if (!buffer.hasRemaining() && !ended) {
            if (!stopped && context.isCancelled()) {
                stopped = true;
                feed.stop();
            }
            ended = feed.poll(buffer.clear()) < 0;
            buffer.flip();
        }
        return buffer.remaining();
    }

    @Override
    public int read() throws IOException {
        return awaitBytes() ? buffer.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        if (!awaitBytes()) {
            return -1;
        }
        int count = Math.min(length, buffer.remaining());
        buffer.get(target, offset, count);
        return count;
    }

    private boolean awaitBytes() throws IOException {
        while (available() == 0 && !ended) {
            try {
                Thread.sleep(POLL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted while waiting for the log to grow");
            }
        }
        return buffer.hasRemaining();
    }
}
