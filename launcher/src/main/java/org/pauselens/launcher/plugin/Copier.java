package org.pauselens.launcher.plugin;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;

/** Takes the private copies of several plugins on a thread of its own, while the caller starts those that are ready. */
final class Copier implements AutoCloseable {
    private final List<Path> origins;
    private final Thread thread = new Thread("pauselens-copier") {
        @Override
        public void run() {
            copyAll();
        }
    };

    /** For each plugin in turn, its {@link Revision} or what was thrown. */
    private final Deque<Object> ready = new ArrayDeque<>();

    Copier(Collection<Path> origins) {
        this.origins = List.copyOf(origins);
        thread.setDaemon(true);
        thread.start();
    }

    private void copyAll() {
        try (Scratch scratch = new Scratch()) {
            for (Path origin : origins) {
                Object outcome;
                try {
                    outcome = Revision.copyOf(origin, scratch);
                } catch (PluginException | RuntimeException | Error e) {
                    outcome = e;
                }
                synchronized (this) {
                    ready.add(outcome);
                    notifyAll();
                }
            }
        }
    }

    /** The copy of the next plugin, which is then the caller's to release. It waits even if interrupted. */
    synchronized Revision next() throws PluginException {
        boolean interrupted = false;
        while (ready.isEmpty()) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        Object outcome = ready.remove();
        if (outcome instanceof PluginException refusal) {
            throw refusal;
        }
        if (outcome instanceof Throwable fault) {
            throw new IllegalStateException("a plugin could not be copied", fault);
        }
        return (Revision) outcome;
    }

    /** Releases the copies that were not taken. */
    @Override
    public void close() {
        PluginThread.awaitEnd(thread, System.nanoTime() + Long.MAX_VALUE / 2);
        for (Object outcome : ready) {
            if (outcome instanceof Revision unwanted) {
                unwanted.release();
            }
        }
    }
}
