package org.pauselens.acceptance.othervms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Input;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;

/** Reads texts as the files of a rotated set. */
final class TextReading {
    final List<Pause> pauses = new ArrayList<>();
    final Report report;

    TextReading(String... files) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            Analysis analysis = lens.analysis().listener(run -> new RunListener() {
                @Override
                public void onPause(Pause pause) {
                    pauses.add(pause);
                }
            });
            for (int i = 0; i < files.length; i++) {
                byte[] bytes = files[i].getBytes(UTF_8);
                analysis.input(Input.of("verbosegc.00" + (i + 1) + ".log", () -> new ByteArrayInputStream(bytes)));
            }
            report = analysis.run();
        }
        assertThat(report.failures()).isEmpty();
        assertThat(report.runs()).allSatisfy(run -> assertThat(run.failures()).isEmpty());
    }

    RunSummary only() {
        assertThat(report.runs()).hasSize(1);
        return report.runs().get(0);
    }

    List<Long> counts() {
        return report.runs().stream()
                .map(run -> run.pauses().orElseThrow().count())
                .toList();
    }
}
