package org.pauselens.live.follow;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Input;

/** What a pipe gives. A thread of its own does the reading, which nothing could cancel. */
public final class PipeFeed implements Feed {
    private static final int BLOCK_BYTES = 1 << 15;
    private static final int HELD_BLOCKS = 64;

    private final BlockingQueue<byte[]> blocks = new ArrayBlockingQueue<>(HELD_BLOCKS);
    private final Thread reader;
    private volatile @Nullable IOException failure;
    private volatile boolean ended;

    public PipeFeed(Input pipe) {
        reader = new Thread(() -> pump(pipe), "pauselens-pipe");
        reader.setDaemon(true);
        reader.start();
    }

    private void pump(Input pipe) {
        byte[] block = new byte[BLOCK_BYTES];
        try (InputStream in = pipe.open()) {
            for (int count = in.read(block); count >= 0 && !ended; count = in.read(block)) {
                blocks.put(Arrays.copyOf(block, count));
            }
        } catch (IOException e) {
            failure = e;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            ended = true;
        }
    }

    @Override
    public int poll(ByteBuffer buffer) throws IOException {
        boolean hadEnded = ended;
        byte[] block = blocks.poll();
        if (block != null) {
            buffer.put(block);
            return block.length;
        }
        IOException failed = failure;
        if (failed != null) {
            throw failed;
        }
        return hadEnded ? -1 : 0;
    }

    @Override
    public void stop() {
        ended = true;
    }

    @Override
    public void close() {
        stop();
        reader.interrupt();
    }
}
