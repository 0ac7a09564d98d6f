package org.pauselens.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.pauselens.benchmarks.sizing.SteadyPrograms;

/**
 * Records runs that the forecasts were not fitted on, and scores them as {@link SizingBenchmark} does: other programs, heaps
 * of several GB, heaps that resize, and the concurrent collectors. The argument is the folder for the logs, in which each of
 * those sets gets one of its own. It needs 5 GB of memory and a few minutes.
 */
public final class SizingRunsBenchmark {
    private static final List<Double> MULTIPLES = List.of(1.5, 2.2, 3.5, 6.0);

    private record RunSet(String name, int liveMegabytes, boolean startsFull, List<String> collectors) {}

    private static final List<RunSet> SETS = List.of(
            new RunSet("fixed", 100, true, List.of("G1", "Parallel", "Serial")),
            new RunSet("resizing", 100, false, List.of("G1", "Parallel", "Serial")),
            new RunSet("concurrent", 100, true, List.of("ZGC", "Shenandoah")),
            new RunSet("large", 700, true, List.of("G1", "Parallel")));

    private SizingRunsBenchmark() {}

    /** Records each set, and prints its scores. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path root = Path.of(arguments.length > 0 ? arguments[0] : "benchmarks/target/sizing-runs");
        for (RunSet set : SETS) {
            Path folder = Files.createDirectories(root.resolve(set.name()));
            List<String> rows = new ArrayList<>();
            rows.add("path\targs\tjdk\tcollector\theap_bytes\ttrue_live_bytes\trepeat\tcollections\ttotal_pause_ms");
            for (String program : List.of("shop", "stream")) {
                recordProgram(set, program + " " + set.liveMegabytes(), folder, rows);
            }
            Files.write(folder.resolve("manifest.tsv"), rows);
            System.out.println("\n== " + set.name());
            SizingBenchmark.main(new String[] {folder.toString()});
        }
    }

    private static void recordProgram(RunSet set, String program, Path folder, List<String> rows)
            throws IOException, InterruptedException {
        String probed = run(
                "-XX:+UseSerialGC -XX:MarkSweepDeadRatio=0 -XX:-UseTLAB -Xms3g -Xmx3g",
                folder.resolve("probe.log"),
                program + " probe");
        long liveBytes = Long.parseLong(probed.strip());
        for (String collector : set.collectors()) {
            for (double multiple : MULTIPLES) {
                long megabytes = Math.round(multiple * (double) liveBytes / (4 << 20)) * 4;
                String flags = "-XX:+Use" + collector.replace("GC", "") + "GC -Xms"
                        + (set.startsFull() ? megabytes : 16) + "m -Xmx" + megabytes + "m";
                Path log = folder.resolve(program.replace(' ', '-') + "-" + collector + "-" + megabytes + "m.log");
                run(flags, log, program);
                rows.add(String.join(
                        "\t",
                        log.getFileName().toString(),
                        flags + " " + program,
                        "" + Runtime.version().feature(),
                        collector,
                        "" + (megabytes << 20),
                        "" + liveBytes,
                        "1",
                        totals(log)));
            }
        }
    }

    private static String run(String flags, Path log, String program) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(flags.split(" ")));
        command.addAll(List.of(
                "-Xlog:gc*:file=" + log + "::filecount=0",
                "-cp",
                System.getProperty("java.class.path"),
                SteadyPrograms.class.getName()));
        command.addAll(List.of(program.split(" ")));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed: " + output);
        }
        return output;
    }

    /** The collections and the total pause, counted from the log's text. A young pause that frees nothing was refused. */
    private static String totals(Path log) throws IOException {
        Pattern pauseLine = Pattern.compile(
                "] GC\\(\\d+\\) (?:\\w: )?Pause (\\w+).*?(?: (\\d+)M->(\\d+)M\\S*)? ([\\d.]+)ms$", Pattern.MULTILINE);
        long collections = 0;
        double millis = 0;
        for (MatchResult pause :
                pauseLine.matcher(Files.readString(log)).results().toList()) {
            double duration = Double.parseDouble(pause.group(4));
            boolean wasRefused = duration < 1 && Objects.equals(pause.group(2), pause.group(3));
            collections += pause.group(1).equals("Full") || (pause.group(1).equals("Young") && !wasRefused) ? 1 : 0;
            millis += duration;
        }
        return collections + "\t" + millis;
    }
}
