package org.pauselens.live.follow;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A log from the start of its current file onwards, through renaming, truncation and replacement. The open file is read
 * to its end; then come the rotated files that were written since, oldest first, and then the current one.
 * Where a part was gone before it could be read, a line says so, which the log's reader takes for a gap.
 */
public final class FollowedLog implements Feed {
    private static final long CLOSE_BEHIND_NANOS = 250_000_000;
    private static final String LOSS_LINE = "messages dropped due to log rotation\n";

    private final RotatingFileSet files;
    private final Consumer<String> warnings;
    private final List<FileSnapshot> done;
    private final LongSupplier clockNanos;
    private OpenFile open;
    private long caughtUpAtNanos;
    private ByteBuffer ownText = ByteBuffer.allocate(0);
    private boolean stopped;
    private boolean ended;

    private FollowedLog(
            RotatingFileSet files,
            OpenFile open,
            List<FileSnapshot> done,
            Consumer<String> warnings,
            LongSupplier clockNanos) {
        this.files = files;
        this.open = open;
        this.done = done;
        this.warnings = warnings;
        this.clockNanos = clockNanos;
        this.caughtUpAtNanos = clockNanos.getAsLong();
    }

    /** Follows a log that may have been written for some time. Its earlier files are left out. */
    public static FollowedLog fromCurrentFile(Path path, Consumer<String> warnings) throws IOException {
        return fromCurrentFile(path, warnings, System::nanoTime);
    }

    static FollowedLog fromCurrentFile(Path path, Consumer<String> warnings, LongSupplier clockNanos)
            throws IOException {
        RotatingFileSet files = new RotatingFileSet(path);
        List<FileSnapshot> earlier = new ArrayList<>(files.rotated());
        // A few tries, as a busy log may be between two files.
        for (int attempt = 0; attempt < 3; attempt++) {
            FileSnapshot current = files.current();
            OpenFile open = current == null ? null : OpenFile.of(current);
            if (open != null) {
                return new FollowedLog(files, open, earlier, warnings, clockNanos);
            }
        }
        throw new NoSuchFileException(path.toString());
    }

    /** Follows a log that has only just been made, and may have rotated already. */
    public static FollowedLog fromFirstFile(Path path, Consumer<String> warnings) throws IOException {
        FollowedLog log = fromCurrentFile(path, warnings);
        Optional<FileSnapshot> oldest = log.files.rotated().stream().min(log.files.orderAfter(log.open.snapshot()));
        OpenFile first = oldest.isEmpty() ? null : OpenFile.of(oldest.get());
        if (first != null) {
            log.done.clear();
            log.switchTo(first);
        }
        return log;
    }

    @Override
    public int poll(ByteBuffer buffer) throws IOException {
        while (!ownText.hasRemaining()) {
            // Checked before the read: if the file was already renamed and the read gives nothing, it is complete.
            FileSnapshot current = files.current();
            int count = open.read(buffer);
            if (count > 0) {
                return count;
            } else if (count == OpenFile.TRUNCATED) {
                recoverFromTruncation();
            } else if (current != null && current.isSameFile(open.snapshot())) {
                open.seenAs(current);
                return caughtUp();
            } else if (!advance(current)) {
                return caughtUp();
            }
        }
        int count = Math.min(ownText.remaining(), buffer.remaining());
        buffer.put(ownText.slice().limit(count));
        ownText.position(ownText.position() + count);
        return count;
    }

    /** Ends the open file's text. HotSpot rotates between lines, so half a line is what a kill or a truncation left. */
    private void endFile(boolean lostWhatFollows) {
        ownText = US_ASCII.encode((open.isInsideLine() ? "\n" : "") + (lostWhatFollows ? LOSS_LINE : ""));
    }

    private int caughtUp() {
        caughtUpAtNanos = clockNanos.getAsLong();
        ended = stopped;
        return ended ? -1 : 0;
    }

    /** With logrotate's {@code copytruncate}, what had not been read yet is in the copy. */
    private void recoverFromTruncation() throws IOException {
        for (FileSnapshot candidate : unread(files.rotated())) {
            OpenFile copy = OpenFile.of(candidate);
            if (copy != null && copy.takeOverFrom(open)) {
                switchTo(copy);
                return;
            } else if (copy != null) {
                copy.close();
            }
        }
        endFile(open.hadUnreadBytes() || clockNanos.getAsLong() - caughtUpAtNanos > CLOSE_BEHIND_NANOS);
        open.rewind();
    }

    /** Leaves a file that is no longer the current one. Returns false if there is nothing to go on to yet. */
    private boolean advance(@Nullable FileSnapshot current) throws IOException {
        List<FileSnapshot> rotated = files.rotated();
        Optional<FileSnapshot> renamed =
                rotated.stream().filter(open.snapshot()::isSameFile).findFirst();
        renamed.ifPresent(open::seenAs);
        Optional<FileSnapshot> between = unread(rotated).stream().min(files.orderAfter(open.snapshot()));
        // Until the new file has a byte, a writer that was not told of the renaming may still add to the old one.
        FileSnapshot next = between.orElse(current == null || current.size() == 0 ? null : current);
        if (next == null) {
            return false;
        }
        OpenFile opened = OpenFile.of(next);
        if (opened == null) {
            return true;
        }
        FileSnapshot stillCurrent = files.current();
        if (current == null ? stillCurrent != null : !current.isSameFile(stillCurrent)) {
            opened.close(); // It rotated meanwhile, so the list may lack a file.
            return true;
        }
        // Rotation has come round to the open file's name, so it may have overwritten later files too.
        endFile(renamed.isEmpty() && between.isPresent());
        done.removeIf(file -> rotated.stream().noneMatch(file::isUnchanged));
        done.add(open.snapshot());
        switchTo(opened);
        return true;
    }

    private List<FileSnapshot> unread(List<FileSnapshot> rotated) {
        FileSnapshot last = open.snapshot();
        return rotated.stream()
                .filter(file -> !file.isSameFile(last) && file.modified().compareTo(last.modified()) >= 0)
                .filter(file -> done.stream().noneMatch(file::isUnchanged))
                .toList();
    }

    private void switchTo(OpenFile next) throws IOException {
        open.close();
        open = next;
    }

    @Override
    public void stop() {
        stopped = true;
    }

    @Override
    public void close() throws IOException {
        if (stopped && !ended) {
            ended = true;
            warnings.accept("stopped before the end of the log was reached; report reads all of it");
        }
        open.close();
    }
}
