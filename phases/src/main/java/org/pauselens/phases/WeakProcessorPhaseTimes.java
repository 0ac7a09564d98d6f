package org.pauselens.phases;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * The times of clearing a JVM's weak tables: a total, serial phases, and storages that workers share. Each phase and
 * storage also counts its dead entries and all its entries.
 *
 * <p>Methods that take a name throw {@link IllegalArgumentException} if there is no such serial phase or storage. Those
 * that take a worker throw {@link IllegalStateException} until {@link #setActiveWorkers} has been called, and {@link
 * IndexOutOfBoundsException} for a worker that is not active. A time can be recorded once between resets; a second is an
 * {@link IllegalStateException}, as is reading one that is unset.
 */
public final class WeakProcessorPhaseTimes {
    /** The serial phases of JDK 14, which are the default. */
    public static final List<String> SERIAL_PHASES = List.of("JVMTI weak processing", "JFR weak processing");

    /** The storages of JDK 14, which are the default. */
    public static final List<String> STORAGES =
            List.of("JNI weak", "VM weak", "StringTable weak", "ResolvedMethodTable weak");

    private static final int DEAD = 0;
    private static final int TOTAL = 1;

    private record Serial(SerialPhase time, Counter dead, Counter total) {}

    final SerialPhase total;
    private final Counter activeWorkers;
    private final Map<String, Serial> serialPhases = new LinkedHashMap<>();
    private final Map<String, ParallelPhase> storages = new LinkedHashMap<>();

    /**
     * Makes the times of JDK 14's phases and storages, on {@link System#nanoTime()}.
     *
     * @throws IllegalArgumentException if the number of threads is outside 1 to 2^20
     */
    public WeakProcessorPhaseTimes(int maxThreads) {
        this(new PhaseRecorder(WorkerDataArray.requireWorkers("maxThreads", maxThreads)));
    }

    /** Declares Weak Processing, with JDK 14's phases and storages, in a tree whose workers, clock and pauses it shares. */
    public WeakProcessorPhaseTimes(PhaseParent parent) {
        this(parent, SERIAL_PHASES, STORAGES);
    }

    /**
     * Declares Weak Processing in a tree, with other phases and storages.
     *
     * @throws IllegalArgumentException if a name is blank, has a control character or is given twice
     */
    public WeakProcessorPhaseTimes(PhaseParent parent, List<String> serialPhaseNames, List<String> storageNames) {
        total = parent.serial(PhasePlacement.WEAK_PROCESSING).onlyOnce();
        activeWorkers = total.unreportedCounter("active workers");
        for (String name : serialPhaseNames) {
            SerialPhase phase = total.serial(name).onlyOnce();
            serialPhases.put(name, new Serial(phase, phase.counter("Dead"), phase.counter("Total")));
        }
        for (String name : storageNames) {
            ParallelPhase storage = total.parallel(name);
            storage.workItem("Dead");
            storage.workItem("Total");
            storages.put(name, storage);
        }
    }

    /** {@return the most workers that can be active} */
    public int maxThreads() {
        return total.workers;
    }

    /**
     * Says how many workers take part, once between resets.
     *
     * @throws IllegalArgumentException if the number is outside 1 to {@link #maxThreads()}
     * @throws IllegalStateException if it has been set
     */
    public void setActiveWorkers(int workers) {
        if (workers < 1 || workers > maxThreads()) {
            throw new IllegalArgumentException("active workers must be from 1 to " + maxThreads() + ": " + workers);
        }
        if (activeWorkers.isSet()) {
            throw new IllegalStateException(
                    "active workers is already " + activeWorkers() + ", so cannot be " + workers);
        }
        activeWorkers.record(workers);
    }

    /**
     * {@return how many workers take part}
     *
     * @throws IllegalStateException if that has not been set
     */
    public int activeWorkers() {
        return (int) activeWorkers.require();
    }

    /** Sets the time of the whole. */
    public void recordTotalTime(long nanos) {
        total.record(nanos);
    }

    /** {@return a timer that sets the time of the whole when it is closed} */
    public PhaseTimer timeTotal() {
        return total.time();
    }

    /** {@return the time of the whole} */
    public long totalNanos() {
        return recorded(total.nanos(), total.name());
    }

    /** Sets the time of a serial phase. */
    public void recordPhaseTime(String phase, long nanos) {
        serial(phase).time().record(nanos);
    }

    /** {@return a timer that sets the time of a serial phase when it is closed} */
    public PhaseTimer timePhase(String phase) {
        return serial(phase).time().time();
    }

    /** {@return the time of a serial phase} */
    public long phaseNanos(String phase) {
        return recorded(serial(phase).time().nanos(), phase);
    }

    /**
     * Sets the counts of a serial phase, once between resets.
     *
     * @throws IllegalArgumentException unless the dead are from 0 to all the entries
     * @throws IllegalStateException if they have been set
     */
    public void recordPhaseItems(String phase, long dead, long entries) {
        Serial serial = serial(phase);
        requireCounts(dead, entries);
        if (serial.total().isSet()) {
            throw new IllegalStateException("the counts of '" + phase + "' are already recorded");
        }
        serial.dead().record(dead);
        serial.total().record(entries);
    }

    /** Sets a worker's time in a storage. */
    public void recordWorkerTime(int worker, String storage, long nanos) {
        storage(storage).record(active(worker), nanos);
    }

    /** {@return a timer that sets a worker's time in a storage when it is closed} */
    public PhaseTimer timeWorker(int worker, String storage) {
        return storage(storage).time(active(worker));
    }

    /** {@return a worker's time in a storage} */
    public long workerNanos(int worker, String storage) {
        return recorded(times(storage).get(active(worker)), "worker " + worker + " in " + storage);
    }

    /**
     * Adds to a worker's counts in a storage.
     *
     * @throws IllegalArgumentException unless the dead are from 0 to all the entries
     */
    public void recordWorkerItems(int worker, String storage, long dead, long entries) {
        WorkerDataArray times = times(storage);
        requireCounts(dead, entries);
        times.workItem(TOTAL).setOrAdd(active(worker), entries);
        times.workItem(DEAD).setOrAdd(worker, dead);
    }

    /** {@return a storage's times, whose work items are Dead (0) and Total (1)} */
    public WorkerDataArray times(String storage) {
        return storage(storage).times();
    }

    /** Unsets everything, the active workers too. Starting a pause of the tree that it is in does the same. */
    public void reset() {
        total.reset();
    }

    /**
     * Prints HotSpot's lines, indented as in a G1 pause, without decorations or line ends. There are none at info level.
     *
     * @throws IllegalStateException if a timer is still open
     */
    public void print(LogLevel level, Consumer<String> lines) {
        total.print(
                new PhasePrinter(LogLineConsumer.upTo(level, lines)),
                PhasePlacement.PAUSE.child("Post Evacuate Collection Set"));
    }

    private int active(int worker) {
        if (worker < 0 || worker >= activeWorkers()) {
            throw new IndexOutOfBoundsException("worker must be from 0 to " + (activeWorkers() - 1) + ": " + worker);
        }
        return worker;
    }

    private Serial serial(String name) {
        return find(serialPhases, name, "serial phase");
    }

    private ParallelPhase storage(String name) {
        return find(storages, name, "storage");
    }

    private static <T> T find(Map<String, T> known, String name, String what) {
        T found = known.get(name);
        if (found == null) {
            throw new IllegalArgumentException("'" + name + "' is no " + what + "; those are " + known.keySet());
        }
        return found;
    }

    private static long recorded(OptionalLong nanos, String what) {
        return nanos.orElseThrow(() -> new IllegalStateException("the time of " + what + " has not been recorded"));
    }

    private static void requireCounts(long dead, long entries) {
        if (dead < 0 || dead > entries) {
            throw new IllegalArgumentException("dead must be from 0 to the total of " + entries + ": " + dead);
        }
    }
}
