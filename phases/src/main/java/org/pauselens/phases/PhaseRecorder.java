package org.pauselens.phases;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkerValues;

/**
 * Times the pauses of a job in a tree of phases that its user declares, and hands each to listeners as a {@link Pause}.
 *
 * <p>Declare the phases once. Then, for each pause, call {@link #startPause()}, record, and call {@link
 * #endPause(String)}. The package's description says which thread may do what.
 */
public final class PhaseRecorder extends PhaseParent {
    private final long originNanos;
    private final List<RunListener> listeners = new ArrayList<>();
    private @Nullable SerialPhase remainder;
    private boolean isInPause;
    private long startNanos;
    private long nextId;

    /**
     * Makes a recorder for workers numbered from 0, on {@link System#nanoTime()}.
     *
     * @throws IllegalArgumentException if the number is outside 1 to 2^20
     */
    public PhaseRecorder(int workers) {
        this(workers, System::nanoTime);
    }

    /**
     * Makes a recorder on another clock, which gives nanoseconds, never runs backwards and is read by every worker.
     *
     * @throws IllegalArgumentException if the number of workers is outside 1 to 2^20
     */
    public PhaseRecorder(int workers, LongSupplier nanoClock) {
        super(WorkerDataArray.requireWorkers("workers", workers), nanoClock);
        originNanos = nanoClock.getAsLong();
    }

    /**
     * {@return a new top-level phase that is given whatever the others leave of each pause, like G1's Other} That is
     * negative if they add up to more than the pause.
     *
     * @throws IllegalArgumentException if the name is blank, has a control character or is taken
     * @throws IllegalStateException if there already is one
     */
    public SerialPhase remainder(String name) {
        if (remainder != null) {
            throw new IllegalStateException(
                    "the remainder is already '" + remainder.name() + "', so cannot be '" + name + "'");
        }
        remainder = serial(name);
        return remainder;
    }

    /**
     * Hands each pause from now on to a listener, such as the one from a sink's {@code startRun}.
     * Ending its run and its session is left to the caller.
     */
    public void addListener(RunListener listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
    }

    /** {@return the time since this recorder was made} The starts of its pauses are uptimes on this scale. */
    public long uptimeNanos() {
        return clock.getAsLong() - originNanos;
    }

    /** Forgets all that was recorded, a pause that was never ended included, and notes the time. */
    public void startPause() {
        reset();
        isInPause = true;
        startNanos = uptimeNanos();
    }

    /**
     * {@return the pause, which ends now and has been handed to the listeners} Pauses are numbered from 0. What was
     * recorded can be read until the next one starts.
     *
     * @param kind what sort of pause it was, such as {@code Young} or {@code Compaction}
     * @throws IllegalStateException if no pause has been started, or a timer is still open
     */
    public Pause endPause(String kind) {
        return endPause(kind, pause -> {});
    }

    /**
     * {@return the pause, as from {@link #endPause(String)}, with more said about it}
     *
     * @param details adds a cause, heap sizes or an age table before the listeners see the pause
     */
    public Pause endPause(String kind, Consumer<Pause.Builder> details) {
        requireName(kind);
        requireInPause();
        long durationNanos = uptimeNanos() - startNanos;
        Pause.Builder builder = Pause.builder(kind, durationNanos).id(nextId).start(Timestamp.ofUptime(startNanos));
        if (remainder != null) {
            remainder.set(0);
            remainder.set(durationNanos - sumOfCounted(recordedChildren()));
        }
        List<Phase> phases = recordedChildren();
        int mostWorkers = mostWorkers(phases);
        if (mostWorkers > 0) {
            builder.workers(mostWorkers);
        }
        details.accept(builder.phases(phases));
        Pause pause = builder.build();
        isInPause = false;
        nextId++;
        for (RunListener listener : listeners) {
            listener.onEvent(pause);
        }
        return pause;
    }

    /**
     * Prints what is recorded as JDK 17's {@code gc,phases} lines, without decorations or line ends. Unlike a sink, it
     * knows the parallel phases in which no worker took part, and prints them as {@code skipped}.
     *
     * @throws IllegalStateException if a timer is still open
     */
    public void print(LogLevel level, Consumer<String> lines) {
        printChildren(new PhasePrinter(LogLineConsumer.upTo(level, lines)), PhasePlacement.PAUSE);
    }

    void requireInPause() {
        if (!isInPause) {
            throw new IllegalStateException("pause " + nextId + " has not been started");
        }
    }

    private static int mostWorkers(List<Phase> phases) {
        int most = 0;
        for (Phase phase : phases) {
            most = Math.max(most, phase.workers().map(WorkerValues::workers).orElse(0));
            most = Math.max(most, mostWorkers(phase.children()));
        }
        return most;
    }
}
