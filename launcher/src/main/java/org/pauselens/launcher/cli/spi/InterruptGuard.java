package org.pauselens.launcher.cli.spi;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Lets a command finish after Ctrl-C or a polite kill, and the program end with that command's status. By then the JVM
 * is shutting down, and would end with the signal's status as soon as its hooks return.
 */
public final class InterruptGuard implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 60;
    private static final CompletableFuture<Integer> EXIT_STATUS = new CompletableFuture<>();

    private final Thread hook = new Thread(this::awaitExit, "pauselens-interrupted");
    private volatile boolean interrupted;

    public InterruptGuard() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    public static void exit(int status) {
        EXIT_STATUS.complete(status);
        System.exit(status);
    }

    public boolean wasInterrupted() {
        return interrupted;
    }

    private void awaitExit() {
        interrupted = true;
        Runtime.getRuntime()
                .halt(EXIT_STATUS
                        .completeOnTimeout(ExitStatus.INPUT_OUTPUT, PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .join());
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The signal has come, and the hook is waiting for the status.
        }
    }
}
