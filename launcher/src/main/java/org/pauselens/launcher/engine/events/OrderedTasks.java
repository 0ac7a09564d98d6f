package org.pauselens.launcher.engine.events;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.pauselens.launcher.engine.providers.Abort;

/** Runs tasks on other threads, a few ahead at most, and takes their results in order on the thread that gave them. */
final class OrderedTasks<R> implements AutoCloseable {
    private static final int AHEAD_PER_THREAD = 4;

    private final Queue<CompletableFuture<R>> pending = new ArrayDeque<>();
    private final ExecutorService pool;
    private final int maxPending;
    private final Consumer<R> results;

    OrderedTasks(int threads, String threadName, Consumer<R> results) {
        this.results = results;
        maxPending = threads * AHEAD_PER_THREAD;
        pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, threadName);
            thread.setDaemon(true);
            return thread;
        });
    }

    void submit(Supplier<R> task) {
        pending.add(CompletableFuture.supplyAsync(task, pool));
        awaitAllBut(maxPending);
    }

    /** Takes results until so few tasks are left, and throws what a task threw. */
    void awaitAllBut(int tasks) {
        try {
            while (pending.size() > tasks) {
                results.accept(pending.remove().join());
            }
        } catch (CompletionException e) {
            throw new Abort(Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    /** Returns when no task is at work any more. */
    @Override
    public void close() {
        pool.shutdown();
        pending.forEach(unwanted -> unwanted.exceptionally(ignored -> null).join());
    }
}
