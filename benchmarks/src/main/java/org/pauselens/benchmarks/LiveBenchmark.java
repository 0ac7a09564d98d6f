package org.pauselens.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pauselens.api.spi.Options;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.Reading;

/** Watching a JVM: the delay from a pause to its line, the watcher's memory, and what the log costs the JVM. */
public final class LiveBenchmark {
    private static final Pattern LINE = Pattern.compile("(\\d\\d:\\S+) +GC\\(\\d+\\) +([\\d.]+) ms .*");
    private static final int SPACED_COLLECTIONS = 40;
    private static final int WARM_UP_LINES = 5;
    private static final int PAUSES_PER_ROUND = 500;
    private static final int ROUNDS = 5;
    private static final int PAUSES_PER_FIFTH = 20_000;

    private LiveBenchmark() {}

    /** Takes the collector for the measurement of memory. The default is Serial, which pauses 100,000 times soonest. */
    public static void main(String[] args) throws Exception {
        System.out.println("From the end of a pause to its line in a pipe");
        for (String collector : List.of("G1", "Parallel", "Z")) {
            delay(collector);
        }
        cost();
        memory(args.length > 0 ? args[0] : "Serial");
    }

    private static void delay(String collector) throws Exception {
        List<Double> millis = new ArrayList<>();
        try (WatchedProgram program = new WatchedProgram(collector)) {
            Process watcher = new ProcessBuilder(
                            "./pauselens", "watch", "-o", "/dev/null", Long.toString(program.pid()))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (BufferedReader lines = watcher.inputReader(UTF_8)) {
                program.collectSlowly();
                while (millis.size() < WARM_UP_LINES + SPACED_COLLECTIONS) {
                    Matcher pause = LINE.matcher(Objects.requireNonNull(lines.readLine(), "the watcher ended"));
                    LocalTime now = LocalTime.now(ZoneId.systemDefault());
                    if (pause.matches()) {
                        long sinceStartNanos = Duration.between(LocalTime.parse(pause.group(1)), now)
                                .toNanos();
                        millis.add(sinceStartNanos / 1e6 - Double.parseDouble(pause.group(2)));
                    }
                }
                watcher.toHandle().destroy();
                lines.transferTo(Writer.nullWriter());
            }
        }
        List<Double> warm = millis.subList(WARM_UP_LINES, millis.size());
        System.out.printf(
                Locale.ROOT, "  %-9s median %.0f ms, worst %.0f ms%n", collector, median(warm), Collections.max(warm));
    }

    private static void cost() throws Exception {
        List<Double> alone = new ArrayList<>();
        List<Double> watched = new ArrayList<>();
        try (WatchedProgram program = new WatchedProgram("G1");
                PauseLens lens = PauseLens.create()) {
            for (int round = 0; round < ROUNDS; round++) {
                alone.add(program.medianStopMillis(PAUSES_PER_ROUND));
                try (Reading reading = attach(lens.analysis(), program)) {
                    watched.add(program.medianStopMillis(PAUSES_PER_ROUND));
                    reading.stop();
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "A G1 young pause with next to nothing to copy, as the program feels it%n"
                        + "  unwatched %.3f ms, watched %.3f ms: %+.3f ms, %.2fx%n",
                median(alone),
                median(watched),
                median(watched) - median(alone),
                median(watched) / median(alone));
    }

    private static void memory(String collector) throws Exception {
        System.out.println("The watcher's live heap, with rules and the prometheus sink, on " + collector);
        try (WatchedProgram program = new WatchedProgram(collector);
                PauseLens lens = PauseLens.create();
                Reading reading = attach(lens.analysis().sink("prometheus", Options.of("port", "0")), program)) {
            long firstBytes = 0;
            for (int fifth = 0; fifth < 5; fifth++) {
                program.medianStopMillis(PAUSES_PER_FIFTH);
                long seen =
                        reading.snapshot().runs().get(0).pauses().orElseThrow().count();
                System.gc();
                long bytes =
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
                firstBytes = fifth == 0 ? bytes : firstBytes;
                System.out.printf(
                        Locale.ROOT,
                        "  after %,7d pauses %6.2f MB, %.2fx%n",
                        seen,
                        bytes / 1e6,
                        (double) bytes / firstBytes);
            }
            reading.stop().warnings().forEach(warning -> System.out.println("  warning: " + warning));
        }
    }

    private static Reading attach(Analysis analysis, WatchedProgram program) throws IOException {
        Reading reading = analysis.address("pid:" + program.pid()).start();
        while (reading.bytesRead() == 0) {
            if (reading.endsWithin(Duration.ofMillis(10))) {
                throw new IOException("the watch ended: " + reading.await().warnings());
            }
        }
        return reading;
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
