package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

class FleetMemoryTest {
    @TempDir
    Path folder;

    @Test
    void fiveHundredLogsReportOneByOneIn128Megabytes() throws Exception {
        String log = Files.readString(Samples.own("g1.log"));
        Path logs = Files.createDirectory(folder.resolve("logs"));
        for (int i = 0; i < 500; i++) {
            String ofAnotherJvm = log.replaceAll("(Pause Young.* \\d+\\.)\\d{3}ms", "$1\\%03dms".formatted(i));
            Files.writeString(logs.resolve("jvm" + i + "-gc.log"), ofAnotherJvm);
        }
        Path report = folder.resolve("report.json");
        ProcessBuilder builder = Product.process("report", "-o", report, logs);
        builder.environment().put("PAUSELENS_OPTS", "-Xmx128m");

        Command done = Command.run(builder);

        assertThat(done.status()).as(done.err()).isZero();
        try (Stream<String> lines = Files.lines(report)) {
            assertThat(lines.filter(line -> line.contains("\"collector\": \"G1\""))
                            .count())
                    .isEqualTo(500);
        }
    }

    @Test
    void fiveThousandSmallLogsMerge() throws Exception {
        Path logs = Files.createDirectory(folder.resolve("logs"));
        for (int jvm = 0; jvm < 5000; jvm++) {
            StringBuilder log = new StringBuilder("[0.010s][info][gc] Using G1\n");
            for (int id = 0; id < 20; id++) {
                log.append(String.format(
                        Locale.ROOT,
                        "[%d.%03ds][info][gc] GC(%d) Pause Young (Normal) (G1 Evacuation Pause) 24M->3M(128M) %d.%03dms\n",
                        id + 1,
                        jvm % 1000,
                        id,
                        1 + jvm / 1000 + id,
                        jvm % 1000));
            }
            Files.writeString(logs.resolve("jvm-" + jvm + ".log"), log);
        }
        ProcessBuilder builder = Product.process("report", "--merge", "--format", "json", logs);
        builder.environment().put("PAUSELENS_OPTS", "-Xmx128m");

        Command done = Command.run(builder);

        assertThat(done.status()).as(done.err()).isZero();
        assertThat(done.out()).contains("\"count\": 100000,");
    }
}
