package org.pauselens.launcher.plugin.jar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.fault.FailureExplainer;

/** The temporary folder, private to this user, that jars are copied to. It exists only while some are being copied. */
public final class CopyFolder implements AutoCloseable {
    private @Nullable Path folder;

    public Path folder() throws IOException {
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
                        parent + ": " + FailureExplainer.ofFile(e)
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
