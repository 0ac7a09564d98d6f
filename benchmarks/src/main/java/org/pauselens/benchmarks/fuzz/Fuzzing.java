package org.pauselens.benchmarks.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;

/** Reads bytes through the whole product. A refusal is a proper answer to them; any other failure is a finding. */
final class Fuzzing {
    private static final PauseLens LENS = PauseLens.create();

    private Fuzzing() {}

    /** Reads the bytes as a log that begins with the given line, which chooses the parser. */
    static void readAfter(String firstLine, byte[] rest) throws IOException {
        read(List.of((firstLine + "\n" + new String(rest, ISO_8859_1)).getBytes(ISO_8859_1)));
    }

    static void read(List<byte[]> files) throws IOException {
        Analysis analysis = LENS.analysis();
        for (int i = 0; i < files.size(); i++) {
            byte[] bytes = files.get(i);
            analysis.input(Input.of("gc.log." + i, () -> new ByteArrayInputStream(bytes))
                    .asDiscovered());
        }
        Report report;
        try {
            report = analysis.run();
        } catch (InputException refused) {
            return;
        }
        List<Failure> failures = new ArrayList<>(report.failures());
        for (RunSummary run : report.runs()) {
            failures.addAll(run.failures());
        }
        if (!failures.isEmpty()) {
            throw new IllegalStateException(
                    failures.get(0).provider() + ": " + failures.get(0).message());
        }
        LENS.format(report, "json");
    }
}
