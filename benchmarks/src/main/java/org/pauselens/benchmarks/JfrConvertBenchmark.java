package org.pauselens.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.pauselens.benchmarks.logs.PauseCount;
import org.pauselens.benchmarks.logs.RecordedLog;
import org.pauselens.benchmarks.logs.TimedRun;

/**
 * Converts the largest recorded log in a heap of 64 MB, and checks that the recording, read in the same heap, reports
 * the log's pauses. The argument is the folder that keeps the logs.
 */
public final class JfrConvertBenchmark {
    private JfrConvertBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path log = RecordedLog.G1_DEBUG
                .in(args.length > 0 ? Path.of(args[0]) : RecordedLog.CACHE)
                .orElseThrow();
        Path recording = log.resolveSibling("converted.jfr");
        try {
            run("--version"); // The script builds on first use.
            TimedRun fromLog = run("report", "--format", "json", log.toString());
            TimedRun convert = run("convert", log.toString(), "-o", recording.toString());
            TimedRun fromRecording = run("report", "--format", "json", recording.toString());
            print("report the log", log, fromLog, fromLog);
            print("convert the log", log, convert, fromLog);
            print("report the recording", recording, fromRecording, fromLog);
            PauseCount logged = PauseCount.printedBy(fromLog);
            PauseCount recorded = PauseCount.printedBy(fromRecording);
            if (!recorded.agreesWith(logged)) {
                throw new IllegalStateException(recorded + " differs from the log's " + logged);
            }
            System.out.println("all with -Xmx64m; both have " + logged);
        } finally {
            Files.deleteIfExists(recording);
        }
    }

    private static void print(String what, Path input, TimedRun run, TimedRun base) throws IOException {
        System.out.printf(
                Locale.ROOT,
                "%-22s %,6d MB %7.1f s %6.1fx%n",
                what,
                Files.size(input) / 1_000_000,
                run.wallSeconds(),
                run.wallSeconds() / base.wallSeconds());
    }

    private static TimedRun run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("./pauselens"));
        command.addAll(List.of(arguments));
        return TimedRun.of(command);
    }
}
