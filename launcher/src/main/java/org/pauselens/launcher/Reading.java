package org.pauselens.launcher;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.engine.ReadingTask;
import org.pauselens.launcher.engine.inputs.Progress;

/** An {@link Analysis} under way. It is thread-safe. */
public final class Reading implements AutoCloseable {
    private static final long GRACE_NANOS = 5_000_000_000L;

    private final Progress progress;
    private final Thread thread;

    /** Null once it has ended, as it holds the providers and so would keep their plugins loaded. */
    private volatile @Nullable ReadingTask task;

    private volatile @Nullable Report report;
    private volatile @Nullable Throwable thrown;
    private volatile boolean abandoned;

    private Reading(ReadingTask task) {
        this.task = task;
        this.progress = task.progress();
        // A thread of its own, so that no plugin leaves a thread-local value, and with it its classes, in the caller's.
        thread = new Thread(this::work, "pauselens-reading");
        thread.setDaemon(true);
    }

    static Reading start(ReadingTask task) {
        Reading reading = new Reading(task);
        reading.thread.start();
        return reading;
    }

    private void work() {
        try {
            report = Objects.requireNonNull(task).run();
        } catch (Throwable e) {
            thrown = e;
        } finally {
            task = null;
        }
    }

    /**
     * {@return the report on what has been read so far} It has no run before the first event. The rules give their
     * verdicts on the calling thread.
     *
     * @throws IOException if the reading has failed
     */
    public Report snapshot() throws IOException {
        ReadingTask running = task;
        return running != null ? running.snapshot() : await();
    }

    /** {@return about how many bytes of the inputs have been read} */
    public long bytesRead() {
        return progress.doneBytes();
    }

    /** {@return the size of the inputs, if they are all files} */
    public OptionalLong totalBytes() {
        return progress.totalBytes();
    }

    /**
     * {@return whether the reading has ended, having waited for that at most the given time}
     *
     * @throws InterruptedIOException if this thread is interrupted
     */
    public boolean endsWithin(Duration timeout) throws InterruptedIOException {
        join(Math.max(1, timeout.toMillis()));
        return !thread.isAlive();
    }

    /**
     * {@return the report, once the inputs have ended}
     *
     * @throws IOException as {@link Analysis#run()} does, or if the reading was closed before its end
     */
    public Report await() throws IOException {
        if (!abandoned) {
            join(0);
        }
        if (abandoned) {
            throw new InterruptedIOException("the reading was closed before its end");
        }
        if (thrown instanceof IOException e) {
            throw e;
        }
        if (thrown instanceof RuntimeException e) {
            throw e;
        }
        if (thrown instanceof Error e) {
            throw e;
        }
        return Objects.requireNonNull(report);
    }

    /**
     * {@return the report, having asked the sources to end their runs} Sinks finish their output.
     *
     * @throws IOException as {@link #await()} does
     */
    public Report stop() throws IOException {
        progress.cancel();
        return await();
    }

    private void join(long millis) throws InterruptedIOException {
        try {
            thread.join(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while reading");
        }
    }

    /** Abandons a reading that has not ended: sinks discard their output. It waits a few seconds at most. */
    @Override
    public void close() {
        ReadingTask running = task;
        if (running == null) {
            return;
        }
        abandoned = true;
        running.abandon();
        // Not on this thread, which a sink that is blocked on a full pipe would hold for ever.
        Thread discarding = new Thread(running::discardOutput, "pauselens-discarding");
        discarding.setDaemon(true);
        discarding.start();
        long deadlineNanos = System.nanoTime() + GRACE_NANOS;
        try {
            for (Thread awaited : List.of(discarding, thread)) {
                TimeUnit.NANOSECONDS.timedJoin(awaited, deadlineNanos - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
