package org.pauselens.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;

/**
 * How often {@code diff} is right about runs whose true cost is known. The argument is a folder of logs with a
 * {@code manifest.tsv}, which gives each one's program, arguments, total pause, the kernel's figure for the CPU time of
 * the collector's threads, and the load of the machine.
 */
public final class VerdictsBenchmark {
    /** The load from other processes, in cores, up to which a machine counts as quiet. */
    private static final double QUIET_CORES = 0.5;

    private record KnownRun(
            String file, String program, String setup, double pauseMs, double cpuMs, boolean isQuiet, Report report) {
        boolean repeats(KnownRun other) {
            return setup.equals(other.setup);
        }

        boolean doubles(KnownRun other) {
            return program.equals(other.program) && pauseMs >= 2 * other.pauseMs && cpuMs >= 2 * other.cpuMs;
        }
    }

    private final PauseLens lens;
    private final List<KnownRun> runs = new ArrayList<>();

    private VerdictsBenchmark(PauseLens lens) {
        this.lens = lens;
    }

    /** Prints the share of each kind of pair that gets the right verdict, and the first few that do not. */
    public static void main(String[] arguments) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            VerdictsBenchmark benchmark = new VerdictsBenchmark(lens);
            benchmark.read(Path.of(arguments.length > 0 ? arguments[0] : "../shared/samples/sizing"));
            benchmark.judge(
                    "Identical quiet runs (target: at most 5% not indistinguishable)",
                    (base, next) -> next.repeats(base) && base.isQuiet && next.isQuiet, DiffVerdict.INDISTINGUISHABLE);
            benchmark.judge(
                    "Identical runs, one on a busy machine",
                    (base, next) -> next.repeats(base) && base.isQuiet != next.isQuiet,
                    DiffVerdict.INDISTINGUISHABLE);
            benchmark.judge(
                    "Total pause and collector CPU both doubled (target: at least 95% worse)",
                    (base, next) -> next.doubles(base), DiffVerdict.WORSE);
            benchmark.judge("Both halved", (base, next) -> base.doubles(next), DiffVerdict.BETTER);
        }
    }

    private void read(Path folder) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("manifest.tsv"));
        List<String> columns = List.of(lines.get(0).split("\t", -1));
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            String file = cells[columns.indexOf("path")];
            runs.add(new KnownRun(
                    file,
                    cells[columns.indexOf("program")],
                    cells[columns.indexOf("jdk")] + " " + cells[columns.indexOf("args")],
                    Double.parseDouble(cells[columns.indexOf("total_pause_ms")]),
                    Double.parseDouble(cells[columns.indexOf("gc_cpu_ms")]),
                    Double.parseDouble(cells[columns.indexOf("other_load_cores")]) <= QUIET_CORES,
                    lens.read(folder.resolve(file))));
        }
    }

    private void judge(String title, BiPredicate<KnownRun, KnownRun> isPair, DiffVerdict expected) throws IOException {
        Map<DiffVerdict, Integer> counts = new EnumMap<>(DiffVerdict.class);
        List<String> misses = new ArrayList<>();
        for (KnownRun base : runs) {
            for (KnownRun next : runs) {
                if (!base.file.equals(next.file) && isPair.test(base, next)) {
                    DiffVerdict verdict = lens.diff(base.report, next.report).verdict();
                    counts.merge(verdict, 1, Integer::sum);
                    if (verdict != expected) {
                        misses.add(verdict + ": " + base.file + " then " + next.file);
                    }
                }
            }
        }
        int pairs = counts.values().stream().mapToInt(Integer::intValue).sum();
        double missed = 100.0 * misses.size() / pairs;
        System.out.printf(
                Locale.ROOT,
                "%s%n  %d ordered pairs: %.1f%% %s, %.1f%% not %s%n",
                title,
                pairs,
                100 - missed,
                expected.name().toLowerCase(Locale.ROOT),
                missed,
                counts);
        misses.stream().limit(10).forEach(miss -> System.out.println("    " + miss));
    }
}
