package org.pauselens.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.benchmarks.logs.RecordedLog;
import org.pauselens.benchmarks.logs.TimedRun;
import org.pauselens.benchmarks.logs.ToolComparison;

/**
 * The wall and CPU time of {@code pauselens report} in a heap of 64 MB, beside those of a baseline build and GCViewer.
 * It ends with status 1 if pauselens and the baseline do not find the same pauses.
 */
public final class ReportBenchmark {
    private static final String RELEASE_1_0 = "ec82351";

    private ReportBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<RecordedLog> all = List.of(RecordedLog.values());
        List<String> labels = all.stream().map(RecordedLog::label).toList();
        List<RecordedLog> chosen = new ArrayList<>();
        Path folder = RecordedLog.CACHE;
        String baseline = RELEASE_1_0;
        int rounds = 7;
        for (int i = 0; i < args.length; i++) {
            boolean hasValue = i + 1 < args.length;
            if (labels.contains(args[i])) {
                chosen.add(all.get(labels.indexOf(args[i])));
            } else if (args[i].equals("--logs") && hasValue) {
                folder = Path.of(args[++i]);
            } else if (args[i].equals("--baseline") && hasValue) {
                baseline = args[++i];
            } else if (args[i].equals("--rounds") && hasValue && args[i + 1].matches("[1-9]\\d?")) {
                rounds = Integer.parseInt(args[++i]);
            } else {
                System.err.println("usage: benchmarks/run report [--baseline COMMIT|INSTALLATION] [--logs FOLDER]"
                        + " [--rounds N] [" + String.join("|", labels) + "]...");
                System.exit(2);
            }
        }
        TimedRun.of(List.of("./pauselens", "--version")); // The script builds this checkout.
        Path installation = Files.exists(Path.of(baseline, "bin/pauselens")) ? Path.of(baseline) : build(baseline);
        boolean agreed = true;
        System.out.println(ToolComparison.HEADING);
        for (RecordedLog recorded : chosen.isEmpty() ? all : chosen) {
            Optional<Path> log = recorded.in(folder);
            if (log.isPresent()) {
                agreed &= ToolComparison.print(recorded.label(), log.get(), installation, rounds);
            } else {
                System.err.println(recorded.label() + ": SKIPPED, as JAVA8_HOME is not set");
            }
        }
        System.exit(agreed ? 0 : 1);
    }

    /** The installation of a commit, which is built in the cache on first use. */
    private static Path build(String commit) throws IOException, InterruptedException {
        String hash = TimedRun.of(List.of("git", "rev-parse", "--verify", commit + "^{commit}"))
                .output()
                .lines()
                .findFirst()
                .orElseThrow();
        Path checkout = RecordedLog.CACHE.resolve(hash);
        if (!Files.exists(checkout)) {
            System.err.println("building " + commit + " in " + checkout);
            Files.createDirectories(checkout);
            TimedRun.of(List.of("sh", "-c", "git archive \"$0\" | tar -x -C \"$1\"", hash, checkout.toString()));
        }
        TimedRun.of(List.of(checkout.resolve("pauselens").toString(), "--version"));
        return checkout.resolve("dist/target/pauselens");
    }
}
