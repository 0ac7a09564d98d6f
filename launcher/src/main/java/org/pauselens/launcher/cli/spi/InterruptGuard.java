package org.pauselens.launcher.cli.spi;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.launcher.engine.providers.CallsUnderWay;

/**
 * Lets a command finish after Ctrl-C or a polite kill, and the program end with that command's status. By then the JVM
 * is shutting down, and would end with the signal's status as soon as its hooks return. A second signal ends it at once.
 */
public final class InterruptGuard implements AutoCloseable {
    /** Programs such as timeout send one signal twice: to the process and to its group. */
    private static final long ECHO_NANOS = 100_000_000;

    private static final long SILENCE_MILLIS = 2_000;
    private static final long PATIENCE_MILLIS = 60_000;
    private static final CompletableFuture<Integer> EXIT_STATUS = new CompletableFuture<>();
    private static final List<InterruptGuard> OPEN = new CopyOnWriteArrayList<>();

    private final Runnable action;
    private volatile boolean interrupted;

    public InterruptGuard() {
        this(() -> {});
    }

    /** Also runs an action when the signal comes, on a thread of its own. */
    public InterruptGuard(Runnable action) {
        this.action = action;
        OPEN.add(this);
    }

    /** Takes charge of the end of the process. */
    public static void install(Terminal terminal) {
        Runtime.getRuntime().addShutdownHook(new Thread("pauselens-interrupted") {
            @Override
            public void run() {
                // Also at an ordinary end, which a plugin's own shutdown hook may hold up.
                Thread listening = new Thread("pauselens-next-signal") {
                    @Override
                    public void run() {
                        LockSupport.parkNanos(ECHO_NANOS);
                        haltAtNextSignal();
                    }
                };
                listening.setDaemon(true);
                listening.start();
                if (!EXIT_STATUS.isDone()) {
                    onSignal(terminal);
                }
            }
        });
    }

    public static void exit(int status) {
        EXIT_STATUS.complete(status);
        System.exit(status);
    }

    public boolean wasInterrupted() {
        return interrupted;
    }

    private static void onSignal(Terminal terminal) {
        List<InterruptGuard> guards = List.copyOf(OPEN);
        CallsUnderWay.hurry();
        for (InterruptGuard guard : guards) {
            guard.interrupted = true;
            new Thread(guard.action, "pauselens-on-interrupt").start();
        }
        if (guards.isEmpty()) {
            CallsUnderWay.names().forEach(name -> terminal.tell("interrupted while waiting for " + name));
            return;
        }
        if (statusWithin(SILENCE_MILLIS, -1) < 0) {
            CallsUnderWay.names()
                    .forEach(name -> terminal.tell("still waiting for " + name + "; interrupt again to end at once"));
        }
        Runtime.getRuntime().halt(statusWithin(PATIENCE_MILLIS, ExitStatus.INPUT_OUTPUT));
    }

    private static int statusWithin(long millis, int otherwise) {
        return EXIT_STATUS
                .copy()
                .completeOnTimeout(otherwise, millis, TimeUnit.MILLISECONDS)
                .join();
    }

    /** With the status that a shell gives a program which that signal killed. */
    private static void haltAtNextSignal() {
        Map.of("HUP", 129, "INT", 130, "TERM", 143)
                .forEach((name, status) ->
                        Signals.handle(name, () -> Runtime.getRuntime().halt(status)));
    }

    @Override
    public void close() {
        OPEN.remove(this);
    }
}
