package org.pauselens.launcher.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A folder that only this user can enter, in which jars are copied. It exists only while some are being copied. */
final class Scratch implements AutoCloseable {
    private @Nullable Path folder;

    Path folder() throws IOException {
        if (folder == null) {
            try {
                folder = Files.createTempDirectory("pauselens-");
            } catch (IOException e) {
                throw new IOException(
                        System.getProperty("java.io.tmpdir") + ": " + Explanations.ofFile(e)
                                + "; point -Djava.io.tmpdir at a folder that can be written",
                        e);
            }
        }
        return folder;
    }

    @Override
    public void close() {
        if (folder != null) {
            folder.toFile().delete();
        }
    }
}
