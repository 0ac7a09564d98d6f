package org.pauselens.api.spi;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A file that appears whole or not at all. Bytes go to a temporary file beside it, which {@link #commit()} renames and
 * {@link #close()} otherwise deletes, so a failure or a kill never damages an older file. A device or pipe is written
 * directly.
 */
public final class OutputFile implements Closeable {
    private final Path target;
    private final @Nullable Path temporary;
    private final OutputStream stream;

    private OutputFile(Path target, @Nullable Path temporary, OutputStream stream) {
        this.target = target;
        this.temporary = temporary;
        this.stream = new BufferedOutputStream(stream, 1 << 16);
    }

    /**
     * {@return the start of a new file at the given path}
     *
     * @throws IOException with the path and the reason, if it cannot be written
     */
    public static OutputFile create(Path path) throws IOException {
        try {
            boolean exists = Files.exists(path);
            if (exists && !Files.isRegularFile(path)) {
                return new OutputFile(path, null, Files.newOutputStream(path));
            }
            Path target = exists ? path.toRealPath() : path;
            // Files.createTempFile would leave the result readable by its owner alone.
            Path temporary = target.resolveSibling(".pauselens-" + Long.toHexString(new Random().nextLong()) + ".tmp");
            return new OutputFile(target, temporary, Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW));
        } catch (IOException e) {
            throw cannotWrite(path, e);
        }
    }

    /** {@return the buffered stream to write to} Flush any writer around it before committing. */
    public OutputStream stream() {
        return stream;
    }

    /**
     * Closes the stream and puts the file in place.
     *
     * @throws IOException with the path and the reason, if that fails
     */
    public void commit() throws IOException {
        try {
            stream.close();
            if (temporary != null) {
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw cannotWrite(target, e);
        }
    }

    /** Discards what was written, unless it has been committed. */
    @Override
    public void close() throws IOException {
        try {
            stream.close();
        } finally {
            if (temporary != null) {
                Files.deleteIfExists(temporary);
            }
        }
    }

    private static IOException cannotWrite(Path path, IOException cause) {
        return new IOException(path + ": cannot be written: " + Reasons.of(cause), cause);
    }
}
