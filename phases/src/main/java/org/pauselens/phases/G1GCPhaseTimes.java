package org.pauselens.phases;

import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.RunListener;

/**
 * G1's phase tree on a {@link PhaseRecorder}, with the times that G1 derives.
 *
 * <p>For each worker, GC Worker Total is its end less its start, and GC Worker Other is what the main phases leave of
 * that. Pre and Post Evacuate Collection Set are sums, and Other is what they and Evacuate Collection Set leave of the
 * pause. As in HotSpot, neither Other is kept from going below 0. Phases that G1 prints only with some flags appear if they
 * were recorded.
 *
 * <p>Methods that take a worker throw {@link IndexOutOfBoundsException} if there is no such worker, and those that take a
 * time or a count throw {@link IllegalArgumentException} if it is negative.
 */
public final class G1GCPhaseTimes {
    private static final List<G1ParallelPhase> WORKER_PARTS = List.of(
            G1ParallelPhase.EXT_ROOT_SCANNING,
            G1ParallelPhase.SATB_FILTERING,
            G1ParallelPhase.UPDATE_RS,
            G1ParallelPhase.SCAN_RS,
            G1ParallelPhase.CODE_ROOT_SCANNING,
            G1ParallelPhase.OBJECT_COPY,
            G1ParallelPhase.TERMINATION);
    private static final List<G1SerialPhase> PRINTED_ABOVE_ZERO = List.of(
            G1SerialPhase.VERIFY_BEFORE,
            G1SerialPhase.ROOT_REGION_SCAN_WAITING,
            G1SerialPhase.CLEAR_CLAIMED_MARKS,
            G1SerialPhase.VERIFY_AFTER);

    private final PhaseRecorder recorder;
    private final G1Tree tree;
    private final SerialPhase externallyAccounted;
    private final SerialPhase collectionStart;

    /**
     * Makes the tree for workers numbered from 0, on {@link System#nanoTime()}.
     *
     * @throws IllegalArgumentException if the number is outside 1 to 2^20
     */
    public G1GCPhaseTimes(int maxThreads) {
        this(maxThreads, System::nanoTime);
    }

    /**
     * Makes the tree on another clock of nanoseconds.
     *
     * @throws IllegalArgumentException if the number of workers is outside 1 to 2^20
     */
    public G1GCPhaseTimes(int maxThreads, LongSupplier nanoClock) {
        recorder = new PhaseRecorder(WorkerDataArray.requireWorkers("maxThreads", maxThreads), nanoClock);
        tree = new G1Tree(recorder);
        externallyAccounted = new SerialPhase(recorder, "Externally Accounted");
        collectionStart = new SerialPhase(recorder, "Collection Start");
    }

    /** Hands each pause from now on to a listener; see {@link PhaseRecorder#addListener}. */
    public void addListener(RunListener listener) {
        recorder.addListener(listener);
    }

    /** {@return the time since this was made, which is what workers record as their start and end} */
    public long uptimeNanos() {
        return recorder.uptimeNanos();
    }

    /** Notes the time, zeroes the timers and unsets every worker's values. */
    public void startPause() {
        recorder.startPause();
        phase(G1SerialPhase.YOUNG_CHOICE).reset();
        phase(G1SerialPhase.NON_YOUNG_CHOICE).reset();
        externallyAccounted.reset();
        collectionStart.reset();
        for (int i = 0; i < tree.alwaysPrinted.size(); i++) {
            tree.alwaysPrinted.get(i).set(0);
        }
    }

    /**
     * Sets a worker's time.
     *
     * @throws IllegalStateException if it already has one
     * @throws IllegalArgumentException if the phase is one that is derived
     */
    public void record(G1ParallelPhase phase, int worker, long nanos) {
        recordable(phase).record(worker, nanos);
    }

    /**
     * Increases a worker's time.
     *
     * @throws IllegalStateException if it has none yet
     * @throws IllegalArgumentException if the phase is one that is derived
     */
    public void add(G1ParallelPhase phase, int worker, long nanos) {
        recordable(phase).add(worker, nanos);
    }

    /**
     * {@return a timer that records a worker's time when it is closed}
     *
     * @throws IllegalArgumentException if the phase is one that is derived
     * @see ParallelPhase#time(int)
     */
    public PhaseTimer time(G1ParallelPhase phase, int worker) {
        return recordable(phase).time(worker);
    }

    /**
     * Sets a worker's count of the phase's work item.
     *
     * @throws IllegalStateException if the phase has no work item, or the worker already has a count
     */
    public void recordWorkItem(G1ParallelPhase phase, int worker, long count) {
        times(phase).workItem(0).set(worker, count);
    }

    /** {@return the mean time of the workers that took part in a phase, in milliseconds; 0 if none did} */
    public double averageMillis(G1ParallelPhase phase) {
        return times(phase).average() / 1e6;
    }

    /**
     * {@return the phase's work item, summed over the workers}
     *
     * @throws IllegalStateException if it has none
     */
    public long sumWorkItems(G1ParallelPhase phase) {
        return times(phase).workItem(0).sum();
    }

    /** {@return each worker's time in a phase} */
    public WorkerDataArray times(G1ParallelPhase phase) {
        return phase(phase).times();
    }

    /** Sets a serial timer, in place of any time before. */
    public void record(G1SerialPhase phase, long nanos) {
        phase(phase).record(nanos);
    }

    /**
     * {@return a timer that sets a serial timer when it is closed}
     *
     * @see SerialPhase#time()
     */
    public PhaseTimer time(G1SerialPhase phase) {
        return phase(phase).time();
    }

    /** {@return a serial timer; 0 if it has not been recorded in this pause} */
    public long nanos(G1SerialPhase phase) {
        return phase(phase).nanos().orElse(0);
    }

    /** Sets the counts of Humongous Register: all large objects, and those that may be reclaimed. */
    public void recordHumongousCandidates(long total, long candidates) {
        tree.humongousTotal.record(total);
        tree.humongousCandidate.record(candidates);
    }

    /** Sets the count of Humongous Reclaim. */
    public void recordHumongousReclaimed(long objects) {
        tree.humongousReclaimed.record(objects);
    }

    /** {@return the times of Weak Processing, which is part of Post Evacuate in a pause that records any} */
    public WeakProcessorPhaseTimes weakPhaseTimes() {
        return tree.weak;
    }

    /** Adds to the time that is accounted for elsewhere. It is neither printed nor taken from Other. */
    public void addExternallyAccounted(long nanos) {
        externallyAccounted.add(nanos);
    }

    /** {@return the time accounted for elsewhere in this pause} */
    public long externallyAccountedNanos() {
        return externallyAccounted.nanos().orElse(0);
    }

    /** Notes the uptime at which the collection proper began. It is not printed. */
    public void recordCollectionStart(long uptimeNanos) {
        collectionStart.record(uptimeNanos);
    }

    /** {@return the uptime at which the collection proper began, if that was noted in this pause} */
    public OptionalLong collectionStartNanos() {
        return collectionStart.nanos();
    }

    /**
     * {@return the pause, which ends now and has been handed to the listeners}
     *
     * @param kind such as {@code Young (Normal)}
     * @throws IllegalStateException if no pause has been started, a timer is still open, or a worker has a start without
     *     an end, or an end or a main phase without a start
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
        recorder.requireInPause();
        times(G1ParallelPhase.GC_WORKER_TOTAL).reset();
        times(G1ParallelPhase.GC_WORKER_OTHER).reset();
        for (int worker = 0; worker < recorder.workers; worker++) {
            deriveWorkerTimes(worker);
        }
        tree.chooseCollectionSet.set(choice(G1SerialPhase.YOUNG_CHOICE) + choice(G1SerialPhase.NON_YOUNG_CHOICE));
        for (G1SerialPhase phase : PRINTED_ABOVE_ZERO) {
            if (nanos(phase) == 0) {
                phase(phase).unset();
            }
        }
        return recorder.endPause(kind, details);
    }

    /** Prints the pause that last ended; see {@link PhaseRecorder#print}. */
    public void print(LogLevel level, Consumer<String> lines) {
        recorder.print(level, lines);
    }

    private long choice(G1SerialPhase part) {
        return phase(part).ownTime().map(Phase::durationNanos).orElse(0L);
    }

    private void deriveWorkerTimes(int worker) {
        OptionalLong start = times(G1ParallelPhase.GC_WORKER_START).get(worker);
        OptionalLong end = times(G1ParallelPhase.GC_WORKER_END).get(worker);
        if (start.isPresent() != end.isPresent()) {
            throw new IllegalStateException(
                    "worker " + worker + (end.isEmpty() ? " has a start but no end" : " has an end but no start"));
        }
        long partsNanos = 0;
        for (G1ParallelPhase part : WORKER_PARTS) {
            OptionalLong nanos = times(part).get(worker);
            if (nanos.isPresent() && start.isEmpty()) {
                throw new IllegalStateException(
                        "worker " + worker + " has a time for " + part.title() + " but no start");
            }
            partsNanos += nanos.orElse(0);
        }
        if (start.isPresent()) {
            long totalNanos = end.getAsLong() - start.getAsLong();
            if (totalNanos < 0) {
                throw new IllegalStateException("worker " + worker + " ends " + -totalNanos + " ns before its start");
            }
            times(G1ParallelPhase.GC_WORKER_TOTAL).set(worker, totalNanos);
            times(G1ParallelPhase.GC_WORKER_OTHER).set(worker, totalNanos - partsNanos);
        }
    }

    private ParallelPhase recordable(G1ParallelPhase phase) {
        if (phase == G1ParallelPhase.GC_WORKER_TOTAL || phase == G1ParallelPhase.GC_WORKER_OTHER) {
            throw new IllegalArgumentException(
                    phase.title() + " is derived when the pause ends, and cannot be recorded");
        }
        return phase(phase);
    }

    private ParallelPhase phase(G1ParallelPhase phase) {
        return Objects.requireNonNull(tree.parallel.get(phase), "phase");
    }

    private SerialPhase phase(G1SerialPhase phase) {
        return Objects.requireNonNull(tree.serial.get(phase), "phase");
    }
}
