package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Puts a run's pauses and safepoints together into {@linkplain Stop stops}. Give it those events and the gaps, and call
 * {@link #flush} at the end. It holds a few pauses at most. Not thread-safe.
 *
 * <p>A safepoint follows its pauses, and takes those that fit into it. Where the input has no safepoints, a full
 * collection joins the collection before it if it began at once, with nothing allocated in between.
 *
 * @since 1.1
 */
public final class StopFinder implements RunListener {
    private static final int MOST_WAITING = 8;

    /** Timestamps come in milliseconds, and a JVM does a little work between two pauses of one stop. */
    private static final long AT_ONCE_NANOS = 2_000_000;

    /** The same on a busy machine, which counts only if the heap's sizes show that the program did not run. */
    private static final long SOON_NANOS = 10_000_000;

    /** A safepoint is logged when the program runs again, so on a busy machine its timestamp is late. */
    private static final long LATE_STAMP_NANOS = 5_000_000;

    private static final long ROUNDING_NANOS = 10_000;

    /** A JVM tries a full collection, then one that also clears soft references, and then lets the program go on. */
    private static final int MOST_FULL_IN_A_STOP = 2;

    private final Consumer<Stop> receiver;
    private final List<Pause> waiting = new ArrayList<>();

    /** Makes a finder that gives each stop to the receiver, in order. */
    public StopFinder(Consumer<Stop> receiver) {
        this.receiver = requireNonNull(receiver, "receiver");
    }

    @Override
    public void onPause(Pause pause) {
        waiting.add(pause);
        if (waiting.size() > MOST_WAITING) {
            waiting.subList(0, giveStop(0, waiting.size(), receiver)).clear();
        }
    }

    @Override
    public void onSafepoint(Safepoint safepoint) {
        int first = waiting.size();
        long roomNanos = safepoint.stoppedNanos() + ROUNDING_NANOS;
        while (first > 0 && fits(waiting.get(first - 1), safepoint, roomNanos)) {
            roomNanos -= waiting.get(--first).durationNanos();
        }
        giveStops(first, receiver);
        receiver.accept(new Stop(waiting.subList(first, waiting.size()), safepoint));
        waiting.clear();
    }

    @Override
    public void onGap(Gap gap) {
        flush();
    }

    /** Gives the receiver the stops of the pauses that still wait for their safepoint. */
    public void flush() {
        peek(receiver);
        waiting.clear();
    }

    /** Shows what {@link #flush} would give now, and keeps waiting. */
    public void peek(Consumer<Stop> viewer) {
        giveStops(waiting.size(), viewer);
    }

    private static boolean fits(Pause pause, Safepoint safepoint, long roomNanos) {
        boolean endedBefore = pause.start().isPresent()
                && safepoint.start().isPresent()
                && endNanos(pause) + LATE_STAMP_NANOS < safepoint.start().get().nanos();
        return pause.durationNanos() <= roomNanos && !endedBefore;
    }

    private void giveStops(int end, Consumer<Stop> to) {
        int next = 0;
        while (next < end) {
            next = giveStop(next, end, to);
        }
    }

    /** Gives the stop that begins with one waiting pause, and returns the index after its last. */
    private int giveStop(int first, int end, Consumer<Stop> to) {
        int limit =
                Math.min(end, first + MOST_FULL_IN_A_STOP + (waiting.get(first).isFull() ? 0 : 1));
        int next = first + 1;
        while (next < limit && continues(waiting.get(next - 1), waiting.get(next))) {
            next++;
        }
        to.accept(new Stop(waiting.subList(first, next), null));
        return next;
    }

    private static boolean continues(Pause before, Pause pause) {
        if (!pause.isFull()
                || !(before.isYoung() || before.isFull())
                || before.start().isEmpty()
                || pause.start().isEmpty()) {
            return false;
        }
        // Each request, such as System.gc(), has a stop of its own.
        if (before.isFull() && !pause.cause().map(StopFinder::isLastResort).orElse(true)) {
            return false;
        }
        long apartNanos = Math.abs(pause.start().get().nanos() - endNanos(before));
        if (before.heap().isEmpty() || pause.heap().isEmpty()) {
            return apartNanos <= AT_ONCE_NANOS;
        }
        return apartNanos <= SOON_NANOS
                && pause.heap().get().beforeBytes() <= before.heap().get().afterBytes();
    }

    private static boolean isLastResort(String cause) {
        return switch (cause) {
            case "Allocation Failure", "G1 Compaction Pause", "G1 Evacuation Pause", "G1 Humongous Allocation" -> true;
            case "Metadata GC Clear Soft References", "Last ditch collection" -> true;
            default -> false;
        };
    }

    private static long endNanos(Pause pause) {
        return pause.start().orElseThrow().nanos() + pause.durationNanos();
    }
}
