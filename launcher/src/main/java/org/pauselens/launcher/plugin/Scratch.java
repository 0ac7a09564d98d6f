package org.pauselens.launcher.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A folder that only this user can enter, in which jars are copied. It exists only while some are being copied. */
final class Scratch implements AutoCloseable {
    private @Nullable Path folder;

    Path folder() throws IOException {
        if (folder == null) {
            Path parent = Path.of(System.getProperty("java.io.tmpdir"));
            // Files.createTempDirectory first seeds a SecureRandom, which takes as long as loading twenty plugins.
            Path fresh = parent.resolve("pauselens-" + Long.toHexString(new Random().nextLong()));
            try {
                folder = parent.getFileSystem().supportedFileAttributeViews().contains("posix")
                        ? Files.createDirectory(
                                fresh,
                                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                        : Files.createDirectory(fresh);
            } catch (IOException e) {
                throw new IOException(
                        parent + ": " + Explanations.ofFile(e)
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
