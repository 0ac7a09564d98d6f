package org.pauselens.live.attach;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Starts the attach listener of a JVM that has its own {@code /tmp}: a trigger file there, and then SIGQUIT. Several JDKs
 * look for the socket in the wrong folder if the JVM shares our process ids, as a service with PrivateTmp does.
 */
final class AttachSignal {
    private static final int SIGNALS = 2;
    private static final int POLLS_PER_SIGNAL = 100;

    private AttachSignal() {}

    /** Call it only after {@link AttachChecks}. A JVM that is still starting may miss the first signal. */
    static void send(ProcessHandle process, Path trigger, Path socket) throws IOException {
        try {
            Files.createFile(trigger);
        } catch (FileAlreadyExistsException e) {
            // A trigger file that another tool left works too.
        } catch (IOException e) {
            throw new IOException("its /tmp cannot be written, which attaching needs; watch its GC log instead", e);
        }
        try {
            for (int poll = 0; !Files.exists(socket); poll++) {
                if (poll == SIGNALS * POLLS_PER_SIGNAL || !process.isAlive()) {
                    throw new IOException("does not answer the request to attach; watch its GC log file instead");
                } else if (poll % POLLS_PER_SIGNAL == 0) {
                    new ProcessBuilder("/bin/sh", "-c", "kill -s QUIT " + process.pid())
                            .start()
                            .onExit()
                            .join();
                }
                AttachChecks.pause();
            }
        } finally {
            Files.deleteIfExists(trigger);
        }
    }
}
