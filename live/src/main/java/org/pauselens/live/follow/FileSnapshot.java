package org.pauselens.live.follow;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file as it was seen at one moment. Its key stays with it when it is renamed. */
record FileSnapshot(Path path, Object key, FileTime modified, long size) {
    /** The regular file that has a name now, or null. */
    static @Nullable FileSnapshot of(Path path) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            Object key = Objects.requireNonNullElse(attributes.fileKey(), attributes.creationTime());
            return attributes.isRegularFile()
                    ? new FileSnapshot(path, key, attributes.lastModifiedTime(), attributes.size())
                    : null;
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    boolean isSameFile(@Nullable FileSnapshot other) {
        return other != null && key.equals(other.key);
    }

    /** A deleted file's key is reused at once, so the key alone identifies only a file that is held open. */
    boolean isUnchanged(FileSnapshot other) {
        return isSameFile(other) && modified.equals(other.modified) && size == other.size;
    }
}
