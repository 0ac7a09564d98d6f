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
import org.pauselens.live.follow.Feed;
import org.pauselens.live.follow.FollowedLog;

/** The log that a running JVM writes for us alone, from when it is asked to until it is told to stop or ends. */
public final class AttachedLog implements Feed {
    private static final long LIFE_CHECK_NANOS = 100_000_000;
    private static final long EXIT_GRACE_SECONDS = 3;

    private final Jvm jvm;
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

    private AttachedLog(Jvm jvm, Consumer<String> warnings, Consumer<String> losses) throws IOException {
        this.jvm = jvm;
        this.warnings = warnings;
        this.losses = losses;
        folder = new PrivateFolder(jvm.reach(jvm.temporaryFolder()), jvm.ownPid());
        Path asTheJvmSeesIt =
                jvm.temporaryFolder().resolve(String.valueOf(folder.path().getFileName()));
        output = new LogOutput(jvm, asTheJvmSeesIt.resolve(PrivateFolder.LOG));
    }

    /** Attaches to a process, which may be this one. Warnings are given on the thread that polls. */
    public static AttachedLog of(long pid, Consumer<String> warnings, Consumer<String> losses) throws IOException {
        Jvm jvm = pid == ProcessHandle.current().pid() ? new OwnJvm() : OtherJvm.find(pid);
        Introduction introduction = new Introduction(jvm);
        AttachedLog attached = new AttachedLog(jvm, warnings, losses);
        try {
            attached.start(introduction);
        } catch (IOException | RuntimeException e) {
            try (attached) {
                throw e;
            }
        }
        return attached;
    }

    private synchronized void start(Introduction introduction) throws IOException {
        try {
            Runtime.getRuntime().addShutdownHook(exitHook);
        } catch (IllegalStateException e) {
            throw new InterruptedIOException("stopped before it was attached to");
        }
        clearLeftovers();
        ownLines = UTF_8.encode(introduction.opening(jvm));
        added = true; // Even if the answer gets lost.
        output.add();
        log = FollowedLog.fromFirstFile(folder.path().resolve(PrivateFolder.LOG), losses);
    }

    private void clearLeftovers() throws IOException {
        for (LogOutput other : LogOutput.ofWatchers(jvm)) {
            if (PrivateFolder.isAbandoned(other.folder())) {
                other.remove();
                PrivateFolder.delete(other.folder());
            }
        }
        // The ids in a container's folders mean nothing out here.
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
                closingLine = Introduction.closing(jvm);
            }
        } catch (IOException e) {
            warnings.accept(
                    jvm.isAlive()
                            ? "the watcher's log is still on, until the next watch clears it: " + e.getMessage()
                            : "the JVM has ended; the report covers the time until then");
        }
    }

    /** Returns whether it was there to remove. It is tried once: a JVM that does not answer keeps the folder too. */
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
        unanswered = false;
        return present;
    }

    /** The program is ending with the reading still on. That gets a moment to take the last lines. */
    private void leaveAtExit() {
        exiting = true;
        try {
            if (!closed.await(EXIT_GRACE_SECONDS, TimeUnit.SECONDS)) {
                leave();
            }
        } catch (IOException e) {
            // No one is left to tell. The next watcher clears what remains.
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
