package org.pauselens.live.attach;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Input;
import org.pauselens.live.follow.Feed;
import org.pauselens.live.follow.FollowedLog;

/** An extra GC log that a running JVM writes for this watcher, from attachment until the watch or the JVM ends. */
public final class AttachedLog implements Feed {
    private static final long LIFE_CHECK_NANOS = 100_000_000;
    private static final long EXIT_GRACE_SECONDS = 3;

    private final TargetJvm jvm;
    private final Consumer<String> warnings;
    private final Consumer<String> losses;
    private final PrivateFolder folder;
    private final LogOutput output;
    private final Thread exitHook = new Thread(this::leaveAtExit, "pauselens-detach");
    private final CountDownLatch closed = new CountDownLatch(1);
    private @Nullable FollowedLog log;
    private ByteBuffer ownLines = ByteBuffer.allocate(0);
    private String closingLine = "";
    private long lifeCheckedAtNanos = System.nanoTime();
    private volatile boolean exiting;
    private boolean added;
    private boolean unanswered;
    private boolean stopped;

    private AttachedLog(TargetJvm jvm, Consumer<String> warnings, Consumer<String> losses) throws IOException {
        this.jvm = jvm;
        this.warnings = warnings;
        this.losses = losses;
        folder = new PrivateFolder(jvm.reach(jvm.temporaryFolder()), jvm.ownPid());
        Path asTheJvmSeesIt =
                jvm.temporaryFolder().resolve(String.valueOf(folder.path().getFileName()));
        output = new LogOutput(jvm, asTheJvmSeesIt.resolve(PrivateFolder.LOG));
    }

    /** Attaches to a process, which may be this one. Warnings are given on the thread that polls. */
    public static AttachedLog of(long pid, boolean withProfile, Consumer<String> warnings, Consumer<String> losses)
            throws IOException {
        TargetJvm jvm = pid == ProcessHandle.current().pid() ? new OwnJvm() : OtherJvm.find(pid);
        StartupLines startupLines = new StartupLines(jvm);
        AttachedLog attached = new AttachedLog(jvm, warnings, losses);
        try {
            attached.start(startupLines, withProfile);
        } catch (IOException | RuntimeException e) {
            try (attached) {
                throw e;
            }
        }
        return attached;
    }

    private synchronized void start(StartupLines startupLines, boolean withProfile) throws IOException {
        try {
            Runtime.getRuntime().addShutdownHook(exitHook);
        } catch (IllegalStateException e) {
            throw new InterruptedIOException("stopped before it was attached to");
        }
        clearLeftovers();
        ownLines = UTF_8.encode(startupLines.opening(jvm));
        added = true; // Set first: the JVM may add the output even if its answer never arrives.
        output.add();
        log = FollowedLog.fromFirstFile(folder.path().resolve(PrivateFolder.LOG), losses);
        if (withProfile) {
            output.recording().start(startupLines.jdkFeature());
        }
    }

    /** The recording, which is written when the watch or the JVM ends. */
    public Input recording() {
        return output.recording().input();
    }

    private void clearLeftovers() throws IOException {
        for (LogOutput other : LogOutput.ofWatchers(jvm)) {
            if (PrivateFolder.isAbandoned(other.folder())) {
                other.recording().stop();
                other.remove();
                PrivateFolder.delete(other.folder());
            }
        }
        // Folder names in a container hold that container's process ids, which cannot be checked from outside.
        if (jvm.sharesTemporaryFolder()) {
            folder.deleteOrphans();
        }
    }

    @Override
    public int poll(ByteBuffer buffer) throws IOException {
        if (!ownLines.hasRemaining()) {
            if (exiting || hasJustEnded()) {
                stop();
            }
            int count = Objects.requireNonNull(log).poll(buffer);
            if (count >= 0 || closingLine.isEmpty()) {
                return count;
            }
            ownLines = UTF_8.encode(closingLine);
            closingLine = "";
        }
        int count = Math.min(ownLines.remaining(), buffer.remaining());
        buffer.put(ownLines.slice().limit(count));
        ownLines.position(ownLines.position() + count);
        return count;
    }

    private boolean hasJustEnded() {
        if (stopped || System.nanoTime() - lifeCheckedAtNanos < LIFE_CHECK_NANOS) {
            return false;
        }
        lifeCheckedAtNanos = System.nanoTime();
        return !jvm.isAlive();
    }

    @Override
    public void stop() {
        if (stopped) {
            return;
        }
        stopped = true;
        Objects.requireNonNull(log).stop();
        try {
            if (!removeOutput() && !exiting) {
                losses.accept("someone else switched the watcher's log off, so pauses are missing at the end");
            } else if (!Files.exists(folder.path().resolve(PrivateFolder.LOG))) {
                losses.accept("the watcher's log was deleted, so pauses may be missing at the end");
            } else {
                closingLine = StartupLines.closing(jvm);
            }
        } catch (IOException e) {
            warnings.accept(
                    jvm.isAlive()
                            ? "the watcher's log is still on, until the next watch clears it: " + e.getMessage()
                            : "the JVM has ended; the report covers the time until then");
        }
    }

    /** Returns whether the output was there. It is tried once: if the JVM does not answer, the folder stays too. */
    private synchronized boolean removeOutput() throws IOException {
        if (!added) {
            return false;
        }
        added = false;
        unanswered = true;
        boolean present = output.isPresent();
        if (present) {
            output.remove();
        }
        output.recording().stop();
        unanswered = false;
        return present;
    }

    /** The shutdown hook. It gives a reading that is still running a moment to take the last lines. */
    private void leaveAtExit() {
        exiting = true;
        try {
            if (!closed.await(EXIT_GRACE_SECONDS, TimeUnit.SECONDS)) {
                leave();
            }
        } catch (IOException e) {
            // There is nowhere to report this during shutdown. The next watcher deletes what remains.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void leave() throws IOException {
        try {
            removeOutput();
        } catch (IOException e) {
            if (jvm.isAlive()) {
                throw e;
            }
        } finally {
            if (unanswered && jvm.isAlive()) {
                folder.abandon();
            } else {
                folder.close();
            }
        }
    }

    @Override
    public void close() throws IOException {
        FollowedLog reading = log;
        try (reading) {
            leave();
        } finally {
            closed.countDown();
            try {
                Runtime.getRuntime().removeShutdownHook(exitHook);
            } catch (IllegalStateException e) {
                // The program is ending, and the hook has nothing left to do.
            }
        }
    }
}
