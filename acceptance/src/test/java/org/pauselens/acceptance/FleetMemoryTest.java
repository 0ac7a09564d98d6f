package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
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
}
