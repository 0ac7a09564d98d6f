package org.pauselens.testsupport;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A finished child process. */
public record Command(int status, String out, String err) {
    private static final long TIMEOUT_MINUTES = 10;

    public static Command run(Object... words) throws IOException, InterruptedException {
        return run(new ProcessBuilder(Stream.of(words).map(String::valueOf).toList()));
    }

    /** Runs a process to its end. Unless redirected, its standard input is empty. */
    public static Command run(ProcessBuilder builder) throws IOException, InterruptedException {
        Path out = Files.createTempFile("command", ".out");
        Path err = Files.createTempFile("command", ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
                throw new AssertionError("still running: " + builder.command());
            }
            return new Command(process.exitValue(), text(out), text(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}
