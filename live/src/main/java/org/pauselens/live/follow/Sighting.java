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
record Sighting(Path path, Object key, FileTime modified, long size) {
    /** The regular file that has a name now, or null. */
    static @Nullable Sighting of(Path path) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            Object key = Objects.requireNonNullElse(attributes.fileKey(), attributes.creationTime());
            return attributes.isRegularFile()
                    ? new Sighting(path, key, attributes.lastModifiedTime(), attributes.size())
                    : null;
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    boolean isSameFile(@Nullable Sighting other) {
        return other != null && key.equals(other.key);
    }

    /** Keys are reused as soon as a file is deleted, so they alone do not tell a file that is not held open. */
    boolean isUnchanged(Sighting other) {
        return isSameFile(other) && modified.equals(other.modified) && size == other.size;
    }
}
