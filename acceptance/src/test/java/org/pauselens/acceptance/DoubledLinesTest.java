package org.pauselens.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

/** What a JVM leaves that logs to standard output and standard error, when both go to one file. */
class DoubledLinesTest {
    @TestFactory
    Stream<DynamicTest> areCountedOnceWithAWarning() throws IOException {
        return Samples.manifest("recorded").stream()
                .map(Samples.Expected::path)
                .filter(path -> path.toString().matches(".*collectors/jdk[12].*\\.log(\\.gz)?"))
                .map(path -> DynamicTest.dynamicTest(path.getFileName().toString(), () -> check(Samples.bytes(path))));
    }

    private static void check(byte[] log) throws IOException {
        RunSummary once = read(log);
        RunSummary twice =
                read(new String(log, UTF_8).replaceAll("(?m)^.*\n", "$0$0").getBytes(UTF_8));
        assertThat(figures(twice)).isEqualTo(figures(once));
        assertThat(twice.warnings()).anyMatch(warning -> warning.contains("logged twice"));
    }

    private static List<Object> figures(RunSummary run) {
        return List.of(
                run.pauses().map(Distribution::sum),
                run.phases().stream().map(PhaseSummary::totalNanos).toList(),
                run.concurrent().stream().map(ConcurrentSummary::count).toList(),
                run.safepoints().map(safepoints -> safepoints.stopped().sum()));
    }

    private static RunSummary read(byte[] log) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            List<RunSummary> runs = lens.analysis()
                    .input("log", new ByteArrayInputStream(log))
                    .run()
                    .runs();
            assertThat(runs).hasSize(1);
            return runs.get(0);
        }
    }
}
