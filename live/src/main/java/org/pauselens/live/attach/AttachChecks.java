package org.pauselens.live.attach;

import com.sun.tools.attach.VirtualMachine;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What must hold before a process is sent the signal that starts a JVM's attach listener. It is SIGQUIT, which ends
 * most other programs, and a JVM that has no handler for it.
 */
final class AttachChecks {
    private static final int START_POLLS = 100;
    private static final long POLL_MILLIS = 50;
    private static final String INSTEAD = "; watch its GC log file instead";

    private AttachChecks() {}

    static void requireOwnHotSpot(ProcessHandle handle) throws IOException {
        if (!LinuxProcess.isAvailable()) {
            String id = Long.toString(handle.pid());
            if (VirtualMachine.list().stream().noneMatch(listed -> listed.id().equals(id))) {
                throw new IOException("not among the HotSpot JVMs of this user that jps lists" + INSTEAD);
            }
            return;
        }
        LinuxProcess process = new LinuxProcess(handle.pid());
        if (process.processId() != handle.pid()) {
            throw new IOException("is a thread of process " + process.processId() + "; watch that");
        }
        String user = process.effectiveUser();
        if (!user.equals(new LinuxProcess(ProcessHandle.current().pid()).effectiveUser())) {
            throw new IOException(
                    "belongs to another user (" + handle.info().user().orElse(user)
                            + "); run pauselens as that user: sudo -u '#" + user + "' pauselens watch " + handle.pid());
        }
        try {
            requireHotSpot(process);
        } catch (AccessDeniedException e) {
            throw new IOException(
                    "the system does not let us look into it, as its group or privileges differ" + INSTEAD, e);
        }
    }

    private static void requireHotSpot(LinuxProcess process) throws IOException {
        for (int poll = 0; !process.isHotSpot(); poll++) {
            // The java program takes a moment to load its JVM.
            if (poll == START_POLLS || process.hasEnded() || !process.name().equals("java")) {
                throw new IOException(
                        process.name() + " is not a HotSpot JVM, so it was left alone; jps lists the JVMs");
            }
            pause();
        }
    }

    /** Returns when the JVM has its socket or can safely be signalled. One that is starting has neither yet. */
    static void awaitListenerOrHandler(LinuxProcess process, Path socket) throws IOException {
        for (int poll = 0; !Files.exists(socket); poll++) {
            if (process.forbidsAttaching()) {
                throw new IOException("runs with -XX:+DisableAttachMechanism" + INSTEAD);
            } else if (process.catchesQuit()) {
                return;
            } else if (poll == START_POLLS) {
                throw new IOException("has no attach socket, and would be ended by the signal that asks for one,"
                        + " as happens with -Xrs" + INSTEAD);
            }
            pause();
        }
    }

    static void pause() throws InterruptedIOException {
        try {
            Thread.sleep(POLL_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while attaching");
        }
    }
}
