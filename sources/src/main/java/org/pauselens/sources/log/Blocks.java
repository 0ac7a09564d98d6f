package org.pauselens.sources.log;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * An input as a series of blocks. Once a file has proved long, a second thread reads, decompresses and marks the next
 * few while the caller parses.
 */
final class Blocks implements AutoCloseable {
    private static final int BLOCKS_BEFORE_READING_AHEAD = 16;
    private static final int AHEAD_BLOCK_BYTES = 1 << 20;
    private static final int BLOCKS_AHEAD = 3;

    private final InputStream in;
    private final boolean mayReadAhead;
    private final Deque<CompletableFuture<Block>> ahead = new ArrayDeque<>();
    private Block current = new Block(Block.READ_BYTES);
    private int blocksRead;
    private @Nullable ExecutorService reader;

    /** Only a stream whose reads always return may be read ahead, as closing waits for them. */
    Blocks(InputStream in, boolean mayReadAhead) {
        this.in = in;
        this.mayReadAhead = mayReadAhead && Runtime.getRuntime().availableProcessors() > 1;
    }

    /**
     * The next block. The one before it is then used again.
     *
     * @param needsMarks whether most marks will be asked for, so that it pays to find them ahead
     */
    Block next(boolean needsMarks) throws IOException {
        if (current.failure != null) {
            throw current.failure;
        }
        if (reader == null) {
            if (!mayReadAhead || ++blocksRead < BLOCKS_BEFORE_READING_AHEAD) {
                return current.fill(in, false);
            }
            reader = Executors.newSingleThreadExecutor(task -> {
                Thread thread = new Thread(task, "pauselens-lines");
                thread.setDaemon(true);
                return thread;
            });
            while (ahead.size() < BLOCKS_AHEAD) {
                order(new Block(AHEAD_BLOCK_BYTES), needsMarks, reader);
            }
        } else {
            order(current, needsMarks, reader);
        }
        current = ahead.remove().join();
        return current;
    }

    private void order(Block block, boolean needsMarks, ExecutorService executor) {
        ahead.add(CompletableFuture.supplyAsync(() -> block.fill(in, needsMarks), executor));
    }

    @Override
    public void close() {
        if (reader != null) {
            reader.shutdown();
            ahead.forEach(block -> block.exceptionally(unwanted -> current).join());
        }
    }
}
