package org.pauselens.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;

/**
 * Records each habit of {@code samples/memory/Depot.java} on several JVMs, and counts how often the report blames the right
 * method, nobody, or somebody else. It takes a folder for the recordings, and uses those that are there. It needs
 * {@code JAVA11_HOME}, {@code JAVA17_HOME}, {@code JAVA21_HOME} and {@code JAVA25_HOME}.
 */
public final class CulpritsBenchmark {
    private static final List<String> JVMS =
            List.of("11-G1-profile", "17-G1-default", "21-Parallel-default", "25-G1-profile", "25-Z-default");
    private static final Map<String, List<String>> HABITS = new TreeMap<>(Map.of(
            "(healthy)", List.of("calm", "recent", "shuffle", "fill", "batch"),
            "(table of sites)", List.of("waste"),
            "live-set-growth", List.of("remember", "trickle"),
            "humongous-allocation", List.of("export", "upload"),
            "explicit-gc", List.of("tidy"),
            "process-memory", List.of("stage", "schedule", "generate", "compress")));

    private CulpritsBenchmark() {}

    /** Prints a tally for each rule, and each recording that is not right. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder =
                Files.createDirectories(Path.of(arguments.length > 0 ? arguments[0] : "benchmarks/target/culprits"));
        ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "-proc:none",
                        "--release",
                        "11",
                        "-d",
                        folder.toString(),
                        "samples/memory/Depot.java");
        try (PauseLens lens = PauseLens.create()) {
            for (Map.Entry<String, List<String>> rule : HABITS.entrySet()) {
                Map<String, List<String>> outcomes = new TreeMap<>();
                for (String habit : rule.getValue()) {
                    List<String> jvms = JVMS.stream()
                            .filter(jvm -> jvm.contains("G1") || !rule.getKey().equals("humongous-allocation"))
                            .toList();
                    for (Path file : recordings(folder, habit, jvms)) {
                        outcomes.computeIfAbsent(
                                        outcome(lens.read(file).runs().get(0), rule.getKey(), habit),
                                        unused -> new ArrayList<>())
                                .add(String.valueOf(file.getFileName()));
                    }
                }
                outcomes.forEach((outcome, names) -> System.out.println(rule.getKey() + ": " + names.size() + " "
                        + outcome + (outcome.equals("right") ? "" : " " + names)));
            }
        }
    }

    private static String outcome(RunSummary run, String rule, String habit) {
        List<Finding> findings = run.findings().stream()
                .filter(finding -> HABITS.containsKey(finding.rule()))
                .toList();
        if (findings.stream().anyMatch(finding -> !finding.rule().equals(rule))) {
            return "WRONG";
        }
        if (rule.equals("(healthy)")) {
            return "right";
        }
        String said = rule.equals("(table of sites)")
                ? requireNonNull(run.sections().get("allocation"))
                        .tables()
                        .get(0)
                        .rows()
                        .get(0)
                        .get(0)
                        .toString()
                : findings.stream().map(Finding::message).collect(Collectors.joining());
        if (said.contains("Depot.")) {
            return said.contains("Depot." + habit) ? "right" : "WRONG";
        }
        return said.isEmpty() ? "missed" : "found without the method";
    }

    /** The programs rest for most of their 20 seconds, so they run at the same time. */
    private static List<Path> recordings(Path folder, String habit, List<String> jvms)
            throws IOException, InterruptedException {
        List<Path> files = new ArrayList<>();
        List<Process> running = new ArrayList<>();
        for (String jvm : jvms) {
            Path file = folder.resolve(habit + "." + jvm + ".jfr");
            String[] parts = jvm.split("-", -1);
            files.add(file);
            if (!Files.exists(file)) {
                String home = requireNonNull(
                        System.getenv("JAVA" + parts[0] + "_HOME"), "JAVA" + parts[0] + "_HOME is not set");
                running.add(new ProcessBuilder(
                                home + "/bin/java",
                                "-XX:+Use" + parts[1] + "GC",
                                "-Xmx128m",
                                "-XX:StartFlightRecording=filename=" + file + ",settings=" + parts[2],
                                "-cp",
                                folder.toString(),
                                "Depot",
                                habit,
                                "10000",
                                "2000")
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start());
            }
        }
        for (Process process : running) {
            process.waitFor();
        }
        return files;
    }
}
