package org.pauselens.launcher.engine;

import java.io.FilterInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.pauselens.api.spi.Input;

/** Counts the bytes read against the size of the files. Thread-safe. */
public final class Progress {
    private final AtomicLong doneBytes = new AtomicLong();
    private final AtomicLong totalBytes = new AtomicLong();
    private volatile boolean sizeUnknown;

    public long doneBytes() {
        return doneBytes.get();
    }

    public OptionalLong totalBytes() {
        return sizeUnknown || totalBytes.get() == 0 ? OptionalLong.empty() : OptionalLong.of(totalBytes.get());
    }

    void advance(long bytes) {
        doneBytes.addAndGet(bytes);
    }

    /** The input, with whatever is read from it counted. */
    Input counted(Input input) throws IOException {
        if (input.path().isPresent() && input.isReopenable() && !input.isLive()) {
            totalBytes.addAndGet(Files.size(input.path().get()));
        } else {
            sizeUnknown = true;
        }
        return input.withOpener(() -> new FilterInputStream(input.open()) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = in.read(buffer, offset, length);
                advance(Math.max(0, read));
                return read;
            }
        });
    }
}
