package org.pauselens.launcher.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** Works on all cores and hands over the results in order, holding only a few at a time. */
final class InOrder {
    private static final int AHEAD_PER_THREAD = 4;

    private InOrder() {}

    static ExecutorService daemons(int threads, String name) {
        return Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Returns when no thread is at work any more. After a failure, {@code cancel} tells the others to stop. */
    static <T, R> void run(List<T> items, Function<T, R> work, Consumer<R> results, Runnable cancel) {
        int threads = Math.min(items.size(), Runtime.getRuntime().availableProcessors());
        ExecutorService pool = daemons(threads, "pauselens-reader");
        Deque<CompletableFuture<R>> pending = new ArrayDeque<>();
        Iterator<T> remaining = items.iterator();
        try {
            while (remaining.hasNext() || !pending.isEmpty()) {
                while (remaining.hasNext() && pending.size() < threads * AHEAD_PER_THREAD) {
                    T item = remaining.next();
                    pending.add(CompletableFuture.supplyAsync(() -> work.apply(item), pool));
                }
                results.accept(pending.remove().join());
            }
        } catch (RuntimeException | Error e) {
            cancel.run();
            pending.forEach(other -> other.exceptionally(ignored -> null).join());
            if (e instanceof CompletionException && e.getCause() != null) {
                throw new Abort(e.getCause());
            }
            throw e;
        } finally {
            pool.shutdown();
        }
    }
}
