package org.pauselens.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.pauselens.benchmarks.logs.LogCase;

/**
 * Converts a log of 2 GB in a heap of 64 MB, and checks that the recording, read in the same heap, reports the log's
 * pauses. The argument is the folder that keeps the logs.
 */
public final class JfrConvertBenchmark {
    private static final Pattern TOTALS = Pattern.compile("\"count\": *\\d+,\\s*\"totalMs\": *[\\d.E]+");

    private record Result(String out, double seconds) {
        String totals() {
            return TOTALS.matcher(out)
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group()
                    .replaceAll("\\s+", " ");
        }
    }

    private JfrConvertBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path log = LogCase.HUGE.in(Path.of(args.length > 0 ? args[0] : "benchmarks/target/logs"));
        Path recording = log.resolveSibling("huge.jfr");
        try {
            run("--version"); // The script builds on first use.
            Result fromLog = run("report", "--format", "json", log.toString());
            Result convert = run("convert", log.toString(), "-o", recording.toString());
            Result fromRecording = run("report", "--format", "json", recording.toString());
            print("report the log", log, fromLog, fromLog);
            print("convert the log", log, convert, fromLog);
            print("report the recording", recording, fromRecording, fromLog);
            if (!fromRecording.totals().equals(fromLog.totals())) {
                throw new IllegalStateException(fromRecording.totals() + " differs from the log's " + fromLog.totals());
            }
            System.out.println("all with -Xmx64m; both have " + fromLog.totals());
        } finally {
            Files.deleteIfExists(recording);
        }
    }

    private static void print(String what, Path input, Result result, Result base) throws IOException {
        System.out.printf(
                Locale.ROOT,
                "%-22s %,6d MB %7.1f s %6.1fx%n",
                what,
                Files.size(input) / 1_000_000,
                result.seconds,
                result.seconds / base.seconds);
    }

    private static Result run(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("./pauselens").redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.command().addAll(List.of(arguments));
        builder.environment().put("PAUSELENS_OPTS", "-Xmx64m");
        long start = System.nanoTime();
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(builder.command() + " ended with status " + process.exitValue());
        }
        return new Result(out, (System.nanoTime() - start) / 1e9);
    }
}
