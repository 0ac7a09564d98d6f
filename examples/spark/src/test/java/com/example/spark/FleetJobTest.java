package com.example.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;

class FleetJobTest {
    private static final Path SAMPLES = Path.of("../../samples");

    /** Spark serialises task results, and the shuffle of treeReduce, in local mode too. */
    @Test
    void givesTheFiguresOfAMergeOnOneMachineAndListsWhatItCannotRead(@TempDir Path tree) throws IOException {
        try (Stream<Path> logs = Files.list(SAMPLES.resolve("findings"))) {
            for (Path log : logs.filter(file -> file.toString().endsWith(".gz")).toList()) {
                Files.copy(
                        log,
                        Files.createDirectories(tree.resolve("host " + log.hashCode() % 3))
                                .resolve(log.getFileName()));
            }
        }
        List<String> lines = Files.readAllLines(SAMPLES.resolve("g1.log"));
        Files.write(tree.resolve("gc.log.0"), lines.subList(0, lines.size() / 2));
        Files.write(tree.resolve("gc.log"), lines.subList(lines.size() / 2, lines.size()));

        SparkConf local = new SparkConf()
                .setMaster("local[2]")
                .setAppName("test")
                .set("spark.ui.enabled", "false")
                .set("spark.log.level", "WARN");
        try (PauseLens lens = PauseLens.create();
                JavaSparkContext spark = new JavaSparkContext(local)) {
            RunSummary expected =
                    lens.analysis().input(tree).merge().run().runs().get(0);
            Files.write(tree.resolve("gc.log.1.gz"), new byte[] {0x1f, (byte) 0x8b, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10});
            Files.writeString(tree.resolve("notes.txt"), "not a log\n");

            Partial fleet = FleetJob.summarise(spark, new org.apache.hadoop.fs.Path(tree.toUri()));

            assertTrue(expected.members().size() > 10);
            assertEquals(figures(expected), figures(fleet.open(lens).runs().get(0)));
            assertEquals(
                    List.of("gc.log.1.gz", "notes.txt"),
                    fleet.unreadable().stream()
                            .map(reason -> reason.replaceFirst("(?s)^file:\\S*/([^/:]+):.*", "$1"))
                            .sorted()
                            .toList());
        }
    }

    private static Map<String, Object> figures(RunSummary run) {
        Map<String, Object> figures = new TreeMap<>();
        figures.put("members", run.members().size());
        figures.put("elapsed", run.elapsedNanos());
        figures.put("allocated", run.heap().allocatedBytes());
        figures.put("pauses", figures(run.pauses().orElseThrow()));
        run.kinds().forEach(kind -> figures.put(kind.name(), figures(kind.durations())));
        addPhases(run.phases(), figures);
        return figures;
    }

    private static void addPhases(List<PhaseSummary> phases, Map<String, Object> figures) {
        for (PhaseSummary phase : phases) {
            figures.put(
                    phase.path().toString(), List.of(phase.totalNanos(), phase.items(), figures(phase.durations())));
            addPhases(phase.children(), figures);
        }
    }

    private static List<Long> figures(Distribution values) {
        return List.of(values.count(), values.sum(), values.max(), values.quantile(0.5), values.quantile(0.99));
    }
}
