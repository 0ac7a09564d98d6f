package org.pauselens.benchmarks.logs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** The logs that are measured on. A real JVM writes each once, running {@link Workload} in a small heap. */
public enum RecordedLog {
    SMALL(300, "gc*", "-XX:+UseG1GC -Xmx40m -XX:MaxNewSize=4m"),
    G1(25_000, "gc*,safepoint", "-XX:+UseG1GC -Xmx40m -XX:MaxNewSize=4m"),
    G1_DEBUG(120_000, "gc*,gc+phases=debug,gc+age=trace,safepoint", "-XX:+UseG1GC -Xmx40m -XX:MaxNewSize=4m"),
    PARALLEL(21_000, "gc*,safepoint", "-XX:+UseParallelGC -Xmx32m -Xmn3m"),
    ZGC(21_000, "gc*,safepoint", "-XX:+UseZGC -Xmx64m"),
    JDK8_G1(25_000, "", "-XX:+UseG1GC -Xmx40m -XX:MaxNewSize=4m"),
    JDK8_CMS(21_000, "", "-XX:+UseConcMarkSweepGC -Xmx24m -Xmn3m");

    /** Where the logs and baseline builds are kept, unless the user names a folder. */
    public static final Path CACHE = Path.of(
            Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), System.getProperty("user.home") + "/.cache"),
            "pauselens-benchmarks");

    private static final String JDK8_LOGGING = "-XX:+PrintGCDetails -XX:+PrintGCDateStamps"
            + " -XX:+PrintTenuringDistribution -XX:+PrintGCApplicationStoppedTime";
    private static final String WORKLOAD_SOURCE =
            "benchmarks/src/main/java/org/pauselens/benchmarks/logs/Workload.java";

    private final long bytes;
    private final String selectors;
    private final String heapOptions;

    /** No selectors means JDK 8, which has no {@code -Xlog}. */
    RecordedLog(long kilobytes, String selectors, String heapOptions) {
        this.bytes = kilobytes * 1000;
        this.selectors = selectors;
        this.heapOptions = heapOptions;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The log, which is recorded unless the folder has it. Empty if that needs JDK 8 and JAVA8_HOME is not set. */
    public Optional<Path> in(Path folder) throws IOException, InterruptedException {
        Path log = Files.createDirectories(folder).resolve(label() + ".log");
        if (!Files.exists(log)) {
            String jdk = selectors.isEmpty() ? System.getenv("JAVA8_HOME") : System.getProperty("java.home");
            if (jdk == null) {
                return Optional.empty();
            }
            System.err.println("recording " + log);
            Files.move(record(jdk, folder), log);
        }
        return Optional.of(log);
    }

    private Path record(String jdk, Path folder) throws IOException, InterruptedException {
        Path unfinished = folder.resolve(label() + ".part");
        String classes = Files.createDirectories(folder.resolve("classes")).toString();
        TimedRun.of(List.of(jdk + "/bin/javac", "-d", classes, WORKLOAD_SOURCE));

        List<String> command = new ArrayList<>(List.of(jdk + "/bin/java", "-XX:ParallelGCThreads=2"));
        command.addAll(List.of(heapOptions.split(" ")));
        if (selectors.isEmpty()) {
            command.addAll(List.of(JDK8_LOGGING.split(" ")));
            command.add("-Xloggc:" + unfinished);
        } else {
            command.add("-Xlog:" + selectors + ":file=\"" + unfinished + "\":time,uptime,level,tags:filecount=0");
        }
        command.addAll(List.of("-cp", classes, Workload.class.getName(), unfinished.toString(), Long.toString(bytes)));
        TimedRun.of(command);
        return unfinished;
    }
}
