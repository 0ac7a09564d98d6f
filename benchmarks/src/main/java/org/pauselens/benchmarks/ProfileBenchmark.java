package org.pauselens.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.pauselens.benchmarks.logs.TimedRun;
import org.pauselens.benchmarks.profile.PeerReader;
import org.pauselens.benchmarks.profile.RecordedWork;
import org.pauselens.benchmarks.tune.FreshRun;

/** The CPU time of a report on a recording with millions of samples, against two readers. It takes a recording, or makes one. */
public final class ProfileBenchmark {
    private static final int ROUNDS = 3;

    private ProfileBenchmark() {}

    /** Prints the median of each. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path file = Path.of(arguments.length > 0 ? arguments[0] : "benchmarks/target/libraries.jfr");
        if (!Files.exists(file)) {
            TimedRun.of(java(
                    "-XX:TLABSize=2k", "-XX:-ResizeTLAB", "-Xmx512m", RecordedWork.class.getName(), file.toString()));
        }
        Map<String, List<String>> readers = new LinkedHashMap<>();
        readers.put(
                "RecordingFile",
                java("-XX:+UseSerialGC", "-Xmx128m", PeerReader.class.getName(), "jdk", file.toString()));
        readers.put("Mission Control", java("-Xmx8g", PeerReader.class.getName(), "jmc", file.toString()));
        readers.put(
                "pauselens",
                List.of(
                        "env",
                        "PAUSELENS_OPTS=-Xmx128m",
                        "dist/target/pauselens/bin/pauselens",
                        "report",
                        file.toString()));
        Map<String, double[]> seconds = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, List<String>> reader : readers.entrySet()) {
                TimedRun run = TimedRun.of(reader.getValue());
                seconds.computeIfAbsent(reader.getKey(), name -> new double[ROUNDS])[round] = run.cpuSeconds();
                if (round == 0 && seconds.size() == 1) {
                    System.out.println(Files.size(file) / 1_000_000 + " MB, "
                            + run.output().lines().findFirst().orElseThrow());
                }
            }
        }
        seconds.values().forEach(Arrays::sort);
        double bare = seconds.values().iterator().next()[ROUNDS / 2];
        seconds.forEach((name, all) -> System.out.printf(
                Locale.ROOT, "%-16s %6.1f s of CPU  %.2f%n", name, all[ROUNDS / 2], all[ROUNDS / 2] / bare));
        System.out.println("Targets: pauselens at most 1.7, and less than Mission Control");
    }

    private static List<String> java(String... words) {
        return Stream.concat(Stream.of(FreshRun.java(), "-cp", System.getProperty("java.class.path")), Stream.of(words))
                .toList();
    }
}
