package org.pauselens.live.prometheus;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;

/**
 * Gives each request a thread, so that none waits for another. When there are too many, the oldest is cut off: a
 * scrape takes milliseconds, so the oldest must have stalled.
 */
final class ScrapeExecutor implements Executor {
    static final int MOST = 32;

    private final Deque<Thread> threads = new ArrayDeque<>();

    @Override
    public synchronized void execute(Runnable request) {
        threads.removeIf(thread -> !thread.isAlive());
        if (threads.size() == MOST) {
            threads.removeFirst().interrupt(); // The interrupt closes the channel on which the thread waits.
        }
        Thread thread = new Thread(request, "pauselens-scrape");
        thread.setDaemon(true);
        threads.add(thread);
        thread.start();
    }
}
