package org.pauselens.live.attach;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.UserPrincipal;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The folder for one watcher's log, which only its user can enter. The watcher holds a lock in it, which the system
 * releases however the watcher ends: that tells an abandoned folder from one in use, also across containers.
 */
final class PrivateFolder implements Closeable {
    static final String LOG = "gc.log";
    /** The target's id, the watcher's id and start, and a random number. */
    static final Pattern NAME = Pattern.compile("pauselens-watch-(\\d{1,18})-(\\d+-\\d+)-\\d+");

    private static final String LOCK = "lock";

    private final Path path;
    private final FileChannel lock;

    PrivateFolder(Path parent, long targetPid) throws IOException {
        try {
            path = Files.createTempDirectory(parent, "pauselens-watch-" + targetPid + "-" + watcher() + "-");
            lock = FileChannel.open(path.resolve(LOCK), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            lock.lock();
        } catch (IOException e) {
            throw new IOException("no folder for its log can be made in " + parent + ": " + e.getMessage(), e);
        }
    }

    private static String watcher() {
        ProcessHandle self = ProcessHandle.current();
        return self.pid() + "-"
                + self.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }

    Path path() {
        return path;
    }

    /** Whether a folder with such a {@link #NAME} has lost its watcher, or is gone. */
    static boolean isAbandoned(Path folder) throws IOException {
        Matcher name = NAME.matcher(String.valueOf(folder.getFileName()));
        // Closing a channel would release the lock that another reading in this process holds.
        if (!name.matches() || name.group(2).equals(watcher())) {
            return false;
        }
        try (FileChannel other =
                FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            return other.tryLock() != null;
        } catch (NoSuchFileException e) {
            return true;
        } catch (OverlappingFileLockException e) {
            return false; // Another reading in this process is clearing it.
        }
    }

    /** Deletes the folders beside this one whose watcher and target have both ended. */
    void deleteOrphans() throws IOException {
        UserPrincipal owner = Files.getOwner(path);
        try (DirectoryStream<Path> others = Files.newDirectoryStream(path.resolveSibling("."), "pauselens-watch-*")) {
            for (Path other : others) {
                Matcher name = NAME.matcher(String.valueOf(other.getFileName()));
                try {
                    if (name.matches()
                            && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
                            && Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(owner)
                            && Files.exists(other.resolve(LOG))
                            && isAbandoned(other)) {
                        delete(other);
                    }
                } catch (NoSuchFileException e) {
                    // Another watcher deleted it first.
                }
            }
        }
    }

    static void delete(Path folder) throws IOException {
        if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(
                folder,
                "{" + LOCK + "," + LOG + "*," + AttachedRecording.SETTINGS + "," + AttachedRecording.FILE + "}")) {
            for (Path file : files) {
                Files.deleteIfExists(file);
            }
        }
        Files.deleteIfExists(folder);
    }

    /** Leaves the folder to the next watcher, as the JVM may still write to it. */
    void abandon() throws IOException {
        lock.close();
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            delete(path);
        }
    }
}
