package org.pauselens.benchmarks;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.benchmarks.tune.FreshRun;
import org.pauselens.benchmarks.tune.LibraryWork;
import org.pauselens.benchmarks.tune.RandomFlags;

/**
 * What {@code tune} finds, in fresh runs and beside a random search with the same budget. The arguments choose among
 * {@code throughput}, {@code idle} and {@code footprint}; without any, all three are run. It needs Linux.
 */
public final class TuneBenchmark {
    private static final int BUDGET = 30;
    private static final int FRESH_RUNS = 3;
    private static final double LIMIT_SECONDS = 60;

    /** A program's class and arguments, and its live set. */
    private record Program(String name, int liveMegabytes, List<String> words) {
        Program(String name, int liveMegabytes, String... words) {
            this(name, liveMegabytes, List.of(words));
        }

        List<String> flags(double timesLiveSet) {
            long megabytes = Math.round(timesLiveSet * liveMegabytes / 2) * 2;
            return List.of("-XX:+UseG1GC", "-Xms" + megabytes + "m", "-Xmx" + megabytes + "m");
        }
    }

    private static final List<Program> PROGRAMS = List.of(
            new Program("cache", 62, "Shapes", "cache", "600000"),
            new Program("batch", 81, "Shapes", "batch", "4"),
            new Program("sessions", 47, "Shapes", "sessions", "1500000"),
            new Program("frames", 41, "Shapes", "frames", "1200"),
            new Program("H2", 25, LibraryWork.class.getName(), "h2"),
            new Program("Lucene", 14, LibraryWork.class.getName(), "lucene"));

    private final String classPath;

    private TuneBenchmark(Path shapes) {
        classPath = shapes + File.pathSeparator + System.getProperty("java.class.path");
    }

    /** Prints a line for each program. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path shapes = Files.createDirectories(Path.of("benchmarks/target/shapes"));
        if (ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-d",
                                shapes.toString(),
                                "../shared/samples/sizing/Shapes.java")
                != 0) {
            throw new IOException("the programs of the sizing samples do not compile");
        }
        TuneBenchmark benchmark = new TuneBenchmark(shapes);
        for (String part : arguments.length == 0 ? List.of("throughput", "idle", "footprint") : List.of(arguments)) {
            switch (part) {
                case "throughput" -> benchmark.throughput();
                case "idle" -> benchmark.idle();
                case "footprint" -> benchmark.footprint();
                default -> throw new IllegalArgumentException("no such part: " + part);
            }
        }
    }

    private void throughput() throws IOException, InterruptedException {
        System.out.println(
                "G1 at twice the live set; collector CPU and time against the original (target: 0.65, and none slower)");
        double[] logSums = new double[2];
        for (Program program : PROGRAMS) {
            List<String> original = program.flags(2);
            List<List<String>> flags =
                    List.of(original, tuned("throughput", original, program).orElse(original), randomBest(program));
            List<List<FreshRun>> runs = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            for (int turn = 0; turn < FRESH_RUNS * flags.size(); turn++) {
                runs.get(turn % flags.size())
                        .add(run(flags.get(turn % flags.size()), program, LIMIT_SECONDS)
                                .orElseThrow());
            }
            for (int search = 1; search <= 2; search++) {
                double cpu = mean(runs.get(search), FreshRun::collectorSeconds)
                        / mean(runs.get(0), FreshRun::collectorSeconds);
                double time = mean(runs.get(search), FreshRun::seconds) / mean(runs.get(0), FreshRun::seconds);
                logSums[search - 1] += Math.log(cpu);
                System.out.printf(
                        Locale.ROOT,
                        "%-9s %-6s CPU %.2f  time %.2f  %s%n",
                        program.name,
                        search == 1 ? "tune" : "random",
                        cpu,
                        time,
                        flags.get(search));
            }
        }
        System.out.printf(
                Locale.ROOT,
                "Geometric mean of collector CPU: tune %.2f, random %.2f%n",
                Math.exp(logSums[0] / PROGRAMS.size()),
                Math.exp(logSums[1] / PROGRAMS.size()));
    }

    /** The least collector CPU among draws that were no slower than the original. It spends nothing on confirming. */
    private List<String> randomBest(Program program) throws IOException, InterruptedException {
        List<String> best = program.flags(2);
        FreshRun original = run(best, program, LIMIT_SECONDS).orElseThrow();
        double leastSeconds = original.collectorSeconds();
        RandomFlags draws = new RandomFlags(program.name.hashCode());
        for (int i = 1; i < BUDGET; i++) {
            List<String> flags = new ArrayList<>(program.flags(2).subList(1, 3));
            flags.addAll(draws.next(2 * program.liveMegabytes));
            double seconds = run(flags, program, original.seconds())
                    .map(FreshRun::collectorSeconds)
                    .orElse(Double.MAX_VALUE);
            best = seconds < leastSeconds ? flags : best;
            leastSeconds = Math.min(leastSeconds, seconds);
        }
        return best;
    }

    private void idle() throws IOException {
        Program program = new Program("idle", 128, LibraryWork.class.getName(), "idle");
        int leftAlone = 0;
        for (int i = 0; i < 10; i++) {
            leftAlone += tuned("throughput", program.flags(2), program).isEmpty() ? 1 : 0;
        }
        System.out.println(
                "A program that hardly collects: " + leftAlone + " of 10 tunings indistinguishable (target: 9)");
    }

    private void footprint() throws IOException, InterruptedException {
        System.out.println(
                "Footprint from six times the live set, against the smallest heap with three runs free of trouble (target: 1.3)");
        for (Program program : PROGRAMS.subList(0, 4)) {
            double found =
                    megabytes(tuned("footprint", program.flags(6), program).orElse(program.flags(6)));
            double times = 1.2;
            while (times < 6 && !isFreeOfTrouble(program.flags(times), program)) {
                times *= 1.1;
            }
            double smallest = megabytes(program.flags(times));
            System.out.printf(
                    Locale.ROOT,
                    "%-9s found %.0f MB, smallest %.0f MB: %.2f%n",
                    program.name,
                    found,
                    smallest,
                    found / smallest);
        }
    }

    private boolean isFreeOfTrouble(List<String> flags, Program program) throws IOException, InterruptedException {
        for (int i = 0; i < FRESH_RUNS; i++) {
            if (run(flags, program, LIMIT_SECONDS / 10)
                    .map(FreshRun::hasTrouble)
                    .orElse(true)) {
                return false;
            }
        }
        return true;
    }

    private static double megabytes(List<String> flags) {
        String heap = flags.stream()
                .filter(flag -> flag.startsWith("-Xmx"))
                .findFirst()
                .orElseThrow();
        return JvmArguments.number(heap.substring("-Xmx".length())).orElseThrow() / 0x1p20;
    }

    /** The flags that the command recommends, from the lines that it gives to paste. */
    private Optional<List<String>> tuned(String objective, List<String> original, Program program) throws IOException {
        List<String> words = new ArrayList<>(
                List.of("tune", "--objective", objective, "--runs", Integer.toString(BUDGET), "--", FreshRun.java()));
        words.addAll(original);
        words.addAll(List.of("-cp", classPath));
        words.addAll(program.words);
        StringWriter result = new StringWriter();
        StringWriter progress = new StringWriter();
        if (ToolProvider.findFirst("pauselens")
                        .orElseThrow()
                        .run(new PrintWriter(result), new PrintWriter(progress), words.toArray(String[]::new))
                != 0) {
            throw new IOException("tune failed: " + progress);
        }
        Files.writeString(Path.of("benchmarks/target", objective + "-" + program.name + ".txt"), result.toString());
        return result.toString()
                .lines()
                .filter(line -> line.startsWith("  Run " + FreshRun.java()))
                .map(line -> Stream.of(line.split(" ", -1))
                        .filter(word -> word.startsWith("-X"))
                        .toList())
                .findFirst();
    }

    private Optional<FreshRun> run(List<String> flags, Program program, double limitSeconds)
            throws IOException, InterruptedException {
        return FreshRun.of(flags, classPath, program.words, limitSeconds);
    }

    private static double mean(List<FreshRun> runs, ToDoubleFunction<FreshRun> figure) {
        return runs.stream().mapToDouble(figure).average().orElseThrow();
    }
}
