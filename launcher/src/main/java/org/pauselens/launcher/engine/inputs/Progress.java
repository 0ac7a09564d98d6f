package org.pauselens.launcher.engine.inputs;

import java.io.FilterInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.pauselens.api.spi.Input;

/** How many bytes of its files a reading has read, and whether it has been asked to stop. Thread-safe. */
public final class Progress {
    private final AtomicLong doneBytes = new AtomicLong();
    private final AtomicLong totalBytes = new AtomicLong();
    private volatile boolean sizeUnknown;
    private volatile boolean cancelled;

    /** Asks the sources to end their runs. */
    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public long doneBytes() {
        return doneBytes.get();
    }

    public OptionalLong totalBytes() {
        return sizeUnknown || totalBytes.get() == 0 ? OptionalLong.empty() : OptionalLong.of(totalBytes.get());
    }

    public void advance(long bytes) {
        doneBytes.addAndGet(bytes);
    }

    /** The input, with each of its bytes counted when it is first read. */
    Input counted(Input input) throws IOException {
        if (input.path().isPresent() && input.isReopenable() && !input.isLive()) {
            totalBytes.addAndGet(Files.size(input.path().get()));
        } else {
            sizeUnknown = true;
        }
        AtomicLong furthestBytes = new AtomicLong();
        return input.withOpener(() -> new FilterInputStream(input.open()) {
            private long readBytes;

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = in.read(buffer, offset, length);
                readBytes += Math.max(0, read);
                advance(Math.max(0, readBytes - furthestBytes.getAndAccumulate(readBytes, Math::max)));
                return read;
            }
        });
    }
}
