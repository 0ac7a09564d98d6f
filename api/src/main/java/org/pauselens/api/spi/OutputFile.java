package org.pauselens.api.spi;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.host.OutputGuard;

/**
 * A file that appears whole or not at all. Bytes go to a temporary file beside it, which {@link #commit()} renames and
 * {@link #close()} otherwise deletes, so a failure or a kill never damages an older file. A device or pipe is written
 * directly. A file that is replaced keeps its permissions.
 *
 * <p>During a reading, the host refuses to replace an input, or GC data that pauselens did not write. It throws an
 * {@link OptionException}, which a sink lets pass.
 */
public final class OutputFile implements Closeable {
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rw-------");

    private final Path target;
    private final @Nullable Path temporary;
    private final OutputStream stream;
    private final OutputGuard guard;

    private OutputFile(Path target, @Nullable Path temporary, OutputStream stream, OutputGuard guard) {
        this.guard = guard;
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
        OutputGuard guard = OutputGuard.current();
        guard.requireReplaceable(path);
        try {
            boolean exists = Files.exists(path);
            if (exists && !Files.isRegularFile(path)) {
                return new OutputFile(path, null, Files.newOutputStream(path), guard);
            }
            Path target = exists ? path.toRealPath() : path;
            // Files.createTempFile would leave the result readable by its owner alone.
            Path temporary = target.resolveSibling(".pauselens-" + Long.toHexString(new Random().nextLong()) + ".tmp");
            // What replaces a file is private until it is given that file's permissions.
            FileAttribute<?>[] attributes = hasPermissions(target)
                    ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(OWNER_ONLY)}
                    : new FileAttribute<?>[0];
            Set<StandardOpenOption> options = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            OutputStream stream = Channels.newOutputStream(Files.newByteChannel(temporary, options, attributes));
            return new OutputFile(target, temporary, stream, guard);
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
                // A log may have come to lie there during a long reading.
                guard.requireReplaceable(target);
                if (hasPermissions(target)) {
                    copyAccess(target, temporary);
                }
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

    private static boolean hasPermissions(Path file) {
        return Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        try {
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException e) {
            // Only a privileged user may give a file away, and some file systems have one mode for all files.
        }
    }

    private static IOException cannotWrite(Path path, IOException cause) {
        return new IOException(path + ": cannot be written: " + Reasons.of(cause), cause);
    }
}
