package org.pauselens.benchmarks.logs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Runs this checkout, a baseline and GCViewer in turn on one log, and prints a row of the table in the manual. */
public final class ToolComparison {
    /** The lines above the rows. */
    public static final String HEADING = """
            | Log | Size | pauselens: wall, CPU | GCViewer / pauselens: wall, CPU | pauselens / baseline: wall, CPU |
            |---|---|---|---|---|""";

    private record Tool(List<String> command, List<TimedRun> runs) {
        Tool(String... command) {
            this(List.of(command), new ArrayList<>());
        }

        double wall() {
            return median(TimedRun::wallSeconds);
        }

        double cpu() {
            return median(TimedRun::cpuSeconds);
        }

        private double median(ToDoubleFunction<TimedRun> figure) {
            return runs.stream().mapToDouble(figure).sorted().toArray()[(runs.size() - 1) / 2];
        }
    }

    private ToolComparison() {}

    /** Returns whether this checkout found the same pauses as the baseline, which is an installation's folder. */
    public static boolean print(String label, Path log, Path baseline, int rounds)
            throws IOException, InterruptedException {
        Tool ours = new Tool("dist/target/pauselens/bin/pauselens", "report", log.toString());
        Tool base = new Tool(baseline.resolve("bin/pauselens").toString(), "report", log.toString());
        Tool viewer = gcViewer(log);
        // These runs are not timed. They also fill the file cache and the class-data archives.
        PauseCount found = countPauses(ours);
        PauseCount expected = countPauses(base);
        for (int round = 0; round < rounds; round++) {
            // GCViewer takes far longer than the others, so it sits out two rounds in three.
            for (Tool tool : round % 3 == 0 ? List.of(ours, base, viewer) : List.of(ours, base)) {
                tool.runs.add(TimedRun.of(tool.command));
            }
        }
        System.out.printf(
                Locale.ROOT,
                "| `%s` | %.1f MB | %.2f s, %.2f s | %.1f, %.1f | %.2f, %.2f |%n",
                label,
                Files.size(log) / 1e6,
                ours.wall(),
                ours.cpu(),
                viewer.wall() / ours.wall(),
                viewer.cpu() / ours.cpu(),
                ours.wall() / base.wall(),
                ours.cpu() / base.cpu());
        agrees(label, found, "GCViewer", PauseCount.printedBy(viewer.runs.get(0)));
        return agrees(label, found, "the baseline", expected);
    }

    private static boolean agrees(String label, PauseCount ours, String other, PauseCount theirs) {
        if (!ours.agreesWith(theirs)) {
            System.err.println(label + ": pauselens finds " + ours + "; " + other + " finds " + theirs);
        }
        return ours.agreesWith(theirs);
    }

    private static PauseCount countPauses(Tool pauselens) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(pauselens.command);
        command.add("--format=json");
        return PauseCount.printedBy(TimedRun.of(command));
    }

    private static Tool gcViewer(Path log) {
        // The other peers' jars would slow its start.
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.endsWith(".jar") || entry.contains("gcviewer"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = System.getProperty("java.home") + "/bin/java";
        return new Tool(java, "-cp", classPath, GcViewerDriver.class.getName(), log.toString());
    }
}
