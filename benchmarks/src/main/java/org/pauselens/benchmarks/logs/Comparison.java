package org.pauselens.benchmarks.logs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Runs the tools in turn on one log, and prints a table. */
public final class Comparison {
    private static final int ROUNDS = 9;

    /** A tool that has had this much time is not run again. */
    private static final double MOST_SECONDS = 10;

    private static final String ROW = "  %-10s %9s %9s %9s %9s  %s%n";

    private Comparison() {}

    /** Returns whether pauselens got the pauses right. */
    public static boolean print(LogCase logCase, Path folder, boolean withPeers)
            throws IOException, InterruptedException {
        Path log = logCase.in(folder);
        Pauses expected = Pauses.of(log);
        System.out.printf(
                Locale.ROOT, "%n%s: %.1f MB, %s%n", logCase.label(), Files.size(log) / 1e6, expected.describe());

        Map<String, String> options = logCase == LogCase.HUGE ? Map.of("PAUSELENS_OPTS", "-Xmx64m") : Map.of();
        // This run also builds pauselens, if it must, and is not among those that are timed.
        String json = new Tool("pauselens", options, "./pauselens", "report", "--format", "json", log.toString()).run();
        Tool grep = new Tool("grep -c", Map.of(), "grep", "-c", logCase.pausePattern(), log.toString());
        Tool ours = new Tool("pauselens", options, "./pauselens", "report", log.toString());
        List<Tool> tools = new ArrayList<>(List.of(grep, ours));
        if (withPeers && logCase != LogCase.HUGE) {
            tools.add(Tool.peer("GCViewer", GcViewerDriver.class, log, "gcviewer"));
        }
        if (withPeers && logCase != LogCase.HUGE && logCase != LogCase.JDK8_LARGE) {
            tools.add(Tool.peer("GCToolKit", GcToolKitDriver.class, log, "gctoolkit", "vertx", "netty", "jackson"));
        }
        Map<Tool, String> outputs = new HashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Tool tool : tools) {
                if (tool.secondsSpent() < MOST_SECONDS) {
                    outputs.put(tool, tool == ours || tool == grep ? tool.run() : runPeer(tool));
                }
            }
        }
        outputs.put(ours, json);

        System.out.printf(Locale.ROOT, ROW, "", "median", "x grep", "x ours", "memory", "pauses");
        for (Tool tool : tools) {
            System.out.printf(
                    Locale.ROOT,
                    ROW,
                    tool.name(),
                    String.format(Locale.ROOT, "%.3f s", tool.medianSeconds()),
                    ratio(tool, grep),
                    ratio(tool, ours),
                    tool.peakMemory(),
                    tool == grep ? "" : verdict(outputs.getOrDefault(tool, ""), expected));
        }
        return Pauses.printedIn(json).filter(expected::agreesWith).isPresent();
    }

    /** A peer that fails, as by running out of memory, has no result; the others' still stand. */
    private static String runPeer(Tool peer) throws InterruptedException {
        try {
            return peer.run();
        } catch (IOException e) {
            System.err.println(e.getMessage());
            return "";
        }
    }

    private static String ratio(Tool tool, Tool base) {
        return String.format(Locale.ROOT, "%.2f", tool.medianSeconds() / base.medianSeconds());
    }

    private static String verdict(String output, Pauses expected) {
        return Pauses.printedIn(output)
                .map(found -> found.agreesWith(expected) ? "right" : "wrong: " + found.describe())
                .orElse("no result");
    }
}
