package org.pauselens.launcher.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;

/**
 * Passes a source's events on from a second thread, so that summarising does not hold up parsing. Its own methods are
 * for the source's thread.
 */
final class Handover implements AutoCloseable {
    private static final int EVENTS_BEFORE_A_THREAD_PAYS = 256;

    /** A batch is what was made in this time, which bounds its memory whatever the size of an event. */
    private static final long BATCH_NANOS = 1_000_000;

    private static final int EVENTS_PER_LOOK_AT_CLOCK = 4;
    private static final int BATCHES_AHEAD = 4;

    private final boolean enabled;
    private final Deque<CompletableFuture<Void>> pending = new ArrayDeque<>();
    private final ArrayList<Event> batch = new ArrayList<>();
    private @Nullable BatchListener receiver;
    private @Nullable ExecutorService thread;
    private long batchStartNanos;
    private int events;

    /** Unless it is enabled, it passes each event on at once. Events of a source that may stall must not wait. */
    Handover(boolean enabled) {
        this.enabled = enabled && Runtime.getRuntime().availableProcessors() > 1;
    }

    void pass(Event event, BatchListener listener) {
        if (thread == null) {
            listener.onEvent(event);
            if (enabled && ++events == EVENTS_BEFORE_A_THREAD_PAYS) {
                thread = InOrder.daemons(1, "pauselens-events");
            }
            return;
        }
        if (listener != receiver
                || (batch.size() % EVENTS_PER_LOOK_AT_CLOCK == 0
                        && System.nanoTime() - batchStartNanos > BATCH_NANOS)) {
            submit();
            awaitAllBut(BATCHES_AHEAD);
            receiver = listener;
            batchStartNanos = System.nanoTime();
        }
        batch.add(event);
    }

    /** Returns when all events have arrived, and throws what their listener threw. */
    void drain() {
        submit();
        awaitAllBut(0);
    }

    private void submit() {
        BatchListener listener = receiver;
        if (!batch.isEmpty() && listener != null && thread != null) {
            Event[] full = batch.toArray(new Event[0]);
            batch.clear();
            pending.add(CompletableFuture.runAsync(() -> listener.onEvents(full), thread));
        }
    }

    private void awaitAllBut(int batches) {
        try {
            while (pending.size() > batches) {
                pending.remove().join();
            }
        } catch (CompletionException e) {
            throw new Abort(Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    /** Returns when no provider is being called any more. */
    @Override
    public void close() {
        if (thread != null) {
            thread.shutdown();
            pending.forEach(unwanted -> unwanted.exceptionally(ignored -> null).join());
        }
    }
}
