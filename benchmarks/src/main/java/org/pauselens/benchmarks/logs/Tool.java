package org.pauselens.benchmarks.logs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A command that reads a log, timed as a whole process. Peak memory needs GNU time. */
final class Tool {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final String GNU_TIME = "/usr/bin/time";
    private static final boolean HAS_GNU_TIME =
            System.getProperty("os.name").equals("Linux") && Files.exists(Path.of(GNU_TIME));

    private final String name;
    private final List<String> command;
    private final Map<String, String> environment;
    private final List<Double> seconds = new ArrayList<>();
    private long peakKilobytes;

    Tool(String name, Map<String, String> environment, String... command) {
        this.name = name;
        this.environment = environment;
        this.command = List.of(command);
    }

    /** A driver of ours around a library, with only the jars whose paths hold one of the words. */
    static Tool peer(String name, Class<?> driver, Path log, String... words) {
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.endsWith(".jar") || Arrays.stream(words).anyMatch(entry::contains))
                .collect(Collectors.joining(File.pathSeparator));
        return new Tool(name, Map.of(), JAVA, "-cp", classPath, driver.getName(), log.toString());
    }

    /** Runs it once more, and returns what it printed. */
    String run() throws IOException, InterruptedException {
        Path out = Files.createTempFile("benchmark", ".out");
        Path memory = Files.createTempFile("benchmark", ".memory");
        try {
            List<String> line = new ArrayList<>(
                    HAS_GNU_TIME ? List.of(GNU_TIME, "-q", "-f", "%M", "-o", memory.toString()) : List.of());
            line.addAll(command);
            // Not to /dev/null, which grep notices: it then stops at the first match.
            ProcessBuilder process = new ProcessBuilder(line)
                    .redirectOutput(out.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            process.environment().putAll(environment);
            long start = System.nanoTime();
            int status = process.start().waitFor();
            seconds.add((System.nanoTime() - start) / 1e9);
            if (status != 0) {
                throw new IOException(String.join(" ", command) + " ended with status " + status);
            }
            if (HAS_GNU_TIME) {
                peakKilobytes = Math.max(
                        peakKilobytes, Long.parseLong(Files.readString(memory).strip()));
            }
            return Files.readString(out);
        } finally {
            Files.delete(out);
            Files.delete(memory);
        }
    }

    String name() {
        return name;
    }

    double secondsSpent() {
        return seconds.stream().mapToDouble(Double::doubleValue).sum();
    }

    double medianSeconds() {
        return seconds.stream().sorted().toList().get((seconds.size() - 1) / 2);
    }

    String peakMemory() {
        return HAS_GNU_TIME ? peakKilobytes / 1024 + " MB" : "-";
    }
}
