package org.pauselens.sources.scratch;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A temporary file that only its owner can read. It is made on first use, and deleted on closing or at exit. One
 * thread uses it at a time.
 */
public final class ScratchFile implements Closeable {
    private final String suffix;
    private final Thread atExit = new Thread(this::delete, "pauselens-scratch");
    private volatile @Nullable Path path;

    /** The file's name will end in {@code suffix}, such as {@code .jfr}. */
    public ScratchFile(String suffix) {
        this.suffix = suffix;
    }

    /** The file, which the first call makes, empty. Close whatever is opened on it before closing this. */
    public Path path() throws IOException {
        Path current = path;
        if (current == null) {
            current = Files.createTempFile("pauselens-", suffix);
            path = current;
            try {
                Runtime.getRuntime().addShutdownHook(atExit);
            } catch (IllegalStateException exiting) {
                return current; // A program may read as it exits; closing then deletes the file.
            }
        }
        return current;
    }

    @Override
    public void close() {
        delete();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException exiting) {
            path = null; // The hook can no longer be removed, so it is left nothing to do.
        }
    }

    private void delete() {
        Path current = path;
        if (current != null) {
            current.toFile().delete();
        }
    }
}
