package org.pauselens.benchmarks.logs;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** The logs that are compared on. All are of G1. */
public enum LogCase {
    /** 300 KB at debug level. */
    SMALL,
    /** 20 MB of {@code gc*}. */
    INFO,
    /** 200 MB at debug level. */
    DEBUG,
    /** 20 MB: a recorded JDK 8 log, over and over. */
    JDK8,
    /** The same at 200 MB, which would take GCToolKit minutes. */
    JDK8_LARGE,
    /** The debug log ten times over as one run, read in a heap of 64 MB. */
    HUGE;

    private static final String DEBUG_SELECTORS = "gc*,gc+phases=debug,gc+age=trace";
    private static final long MB = 1_000_000;

    public static Optional<LogCase> named(String name) {
        return Arrays.stream(values())
                .filter(value -> value.label().equals(name))
                .findFirst();
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** What grep looks for: one line of each pause. */
    String pausePattern() {
        return this == JDK8 || this == JDK8_LARGE ? "GC pause" : "Pause.*ms$";
    }

    /** The log, which is made unless the folder has it. */
    public Path in(Path folder) throws IOException, InterruptedException {
        Path log = Files.createDirectories(folder).resolve(label() + ".log");
        if (!Files.exists(log)) {
            System.err.println("making " + log);
            Path unfinished = folder.resolve(label() + ".part");
            Files.deleteIfExists(unfinished);
            switch (this) {
                case SMALL -> Workload.record(unfinished, DEBUG_SELECTORS, 300_000);
                case INFO -> Workload.record(unfinished, "gc*", 20 * MB);
                case DEBUG -> Workload.record(unfinished, DEBUG_SELECTORS, 200 * MB);
                case JDK8 -> repeatRecordedLog(unfinished, 20 * MB);
                case JDK8_LARGE -> repeatRecordedLog(unfinished, 200 * MB);
                case HUGE -> Repeater.repeat(DEBUG.in(folder), 10, unfinished);
            }
            Files.move(unfinished, log);
        }
        return log;
    }

    private static void repeatRecordedLog(Path target, long targetBytes) throws IOException {
        Path once = target.resolveSibling("jdk8.once");
        try (InputStream in =
                new GZIPInputStream(Objects.requireNonNull(LogCase.class.getResourceAsStream("jdk8-g1.log.gz")))) {
            long bytes = Files.copy(in, once, StandardCopyOption.REPLACE_EXISTING);
            Repeater.repeat(once, (int) (targetBytes / bytes), target);
        } finally {
            Files.deleteIfExists(once);
        }
    }
}
