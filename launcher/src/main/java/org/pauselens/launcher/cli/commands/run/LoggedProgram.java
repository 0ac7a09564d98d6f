package org.pauselens.launcher.cli.commands.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.advice.Action;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.JavaCommand;

/** A Java program to be run with a GC log in a private folder. */
final class LoggedProgram {
    private final JavaCommand command;
    private @Nullable Path log;
    private @Nullable Process process;

    LoggedProgram(JavaCommand command) {
        this.command = command;
    }

    /** Runs it to its end, with more JVM options and on this process's standard streams, and returns its log. */
    Input run(List<String> options) throws IOException {
        Path file = Files.createTempDirectory("pauselens-run-").resolve("gc.log");
        log = file;
        SignalRelay relay = new SignalRelay();
        try {
            Process started = new ProcessBuilder(
                            command.changed(Action.of("").adding(options)).loggingTo(file))
                    .inheritIO()
                    .start();
            process = started;
            relay.to(started);
            started.onExit().join();
            return Input.of("java, pid " + started.pid(), () -> Files.newInputStream(file));
        } finally {
            relay.close();
        }
    }

    boolean hasRun() {
        return process != null;
    }

    /** The program's exit status, or 0 if it never ran. */
    int status() {
        return process == null ? 0 : process.exitValue();
    }

    /** Copies the log to where the user wants it, if anywhere, and deletes it. */
    void disposeOfLog(Optional<Path> copy) throws IOException {
        Path file = Objects.requireNonNull(log);
        if (copy.isPresent()) {
            KeptLog.write(file, copy.get());
        }
        Files.deleteIfExists(file);
    }

    /** The log, if it is still there and not empty, so that the user can have it. Otherwise removes its folder. */
    Optional<Path> leftOverLog() throws IOException {
        if (log == null) {
            return Optional.empty();
        }
        if (Files.exists(log) && Files.size(log) > 0) {
            return Optional.of(log);
        }
        Files.deleteIfExists(log);
        Files.deleteIfExists(log.getParent());
        return Optional.empty();
    }
}
