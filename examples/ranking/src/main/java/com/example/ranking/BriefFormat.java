package com.example.ranking;

import java.io.IOException;
import java.io.Writer;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;

/** {@code --format brief}: a line for each run. */
public final class BriefFormat implements ReportFormat {
    @Override
    public String name() {
        return "brief";
    }

    @Override
    public String description() {
        return "a line for each run";
    }

    @Override
    public void write(Report report, Options options, Writer out) throws IOException {
        for (RunSummary run : report.runs()) {
            // The name comes from the input, and must not command the terminal.
            String name = run.run().name().replaceAll("[\\p{Cc}\\p{Cf}]", "?");
            out.write(name + ": " + run.pauses().map(BriefFormat::figures).orElse("pauses are not logged") + "\n");
        }
    }

    private static String figures(Distribution pauses) {
        String count = Amounts.count(pauses.count(), "pause");
        return pauses.count() == 0 ? count : count + ", the longest " + Amounts.duration(pauses.max());
    }
}
