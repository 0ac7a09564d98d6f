package org.pauselens.tuning.trial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/**
 * The processes of one trial, and all that they start. On Linux a mark in the environment also finds those whose parent has
 * gone. Thread-safe.
 */
final class ProcessFamily {
    private static final String MARK = "PAUSELENS_TRIAL";

    private final String mark = UUID.randomUUID().toString();
    private final List<Process> started = new ArrayList<>();
    private boolean isEnded;

    /** Starts a process with a closed input, whose output is added to a file. */
    synchronized Process start(List<String> words, Path output) throws IOException {
        if (isEnded) {
            throw new InterruptedIOException("the trial was stopped");
        }
        ProcessBuilder builder = new ProcessBuilder(words)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(output.toFile()));
        builder.environment().put(MARK, mark);
        Process process = builder.start();
        process.getOutputStream().close();
        started.add(process);
        return process;
    }

    /** Asks all to end, waits so long, and kills the rest. Nothing can be started afterwards. */
    void end(Duration patience) {
        Set<ProcessHandle> members = members();
        members.forEach(ProcessHandle::destroy);
        long deadlineNanos = System.nanoTime() + patience.toNanos();
        while (started.stream().anyMatch(Process::isAlive) && System.nanoTime() < deadlineNanos) {
            LockSupport.parkNanos(TrialRunner.POLL_NANOS);
        }
        members.addAll(members());
        members.forEach(ProcessHandle::destroyForcibly);
        // One may have started another in the meantime.
        members().forEach(ProcessHandle::destroyForcibly);
        started.forEach(process -> process.onExit().join());
    }

    private synchronized Set<ProcessHandle> members() {
        isEnded = true;
        Set<ProcessHandle> members = new HashSet<>();
        for (Process process : started) {
            if (process.isAlive()) {
                members.add(process.toHandle());
                process.descendants().forEach(members::add);
            }
        }
        ProcessHandle.allProcesses().filter(this::bearsTheMark).forEach(members::add);
        return members;
    }

    private boolean bearsTheMark(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), "environ"), ISO_8859_1)
                    .contains(MARK + "=" + mark);
        } catch (IOException e) {
            return false; // It has ended, is another user's, or this is not Linux.
        }
    }
}
