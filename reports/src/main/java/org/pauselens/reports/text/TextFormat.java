package org.pauselens.reports.text;

import java.io.IOException;
import java.io.Writer;
import java.util.Set;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Report;
import org.pauselens.reports.content.DiffContent;
import org.pauselens.reports.content.Extent;
import org.pauselens.reports.content.ReportContent;
import org.pauselens.reports.page.Page;

/** The answer first, and a run's figures in about a screen. */
public final class TextFormat implements ReportFormat {
    @Override
    public String name() {
        return "text";
    }

    @Override
    public String description() {
        return "for a terminal: a run in about a screen (options: colour, unfold)";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("txt");
    }

    @Override
    public void write(Report report, Options options, Writer out) throws IOException {
        Page page = page(options);
        ReportContent.write(report, extent(options), page);
        out.write(page.finish());
    }

    @Override
    public void writeDiff(Diff diff, Options options, Writer out) throws IOException {
        Page page = page(options);
        DiffContent.write(diff, extent(options), page);
        out.write(page.finish());
    }

    private static Extent extent(Options options) {
        return Extent.isUnfolded(options) ? Extent.EVERYTHING : Extent.SCREEN;
    }

    private static Page page(Options options) {
        boolean colour = Boolean.parseBoolean(options.get(COLOUR).orElse(""));
        return new TextPage(new Ink(colour), extent(options).brief());
    }
}
