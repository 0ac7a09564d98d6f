package org.pauselens.reports.html;

import java.io.IOException;
import java.io.Writer;
import java.util.Set;
import java.util.function.BiConsumer;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Report;
import org.pauselens.reports.content.DiffContent;
import org.pauselens.reports.content.Extent;
import org.pauselens.reports.content.ReportContent;
import org.pauselens.reports.content.SizeLimit;
import org.pauselens.reports.page.Page;

/** One self-contained page with charts, under 2 MB whatever the input. */
public final class HtmlFormat implements ReportFormat {
    private static final int MAX_BYTES = 1_990_000;

    @Override
    public String name() {
        return "html";
    }

    @Override
    public String description() {
        return "one self-contained page with charts, under 2 MB (option: unfold)";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("html", "htm");
    }

    @Override
    public void write(Report report, Options options, Writer out) throws IOException {
        out.write(document(options, (extent, page) -> ReportContent.write(report, extent, page)));
    }

    @Override
    public void writeDiff(Diff diff, Options options, Writer out) throws IOException {
        out.write(document(options, (extent, page) -> DiffContent.write(diff, extent, page)));
    }

    private static String document(Options options, BiConsumer<Extent, Page> content) throws IOException {
        Shell shell = Shell.load();
        Extent fullest = Extent.isUnfolded(options)
                ? new Extent(false, 2_000, 2_000, 0, 32, 2_000)
                : new Extent(false, 10, 40, 0.01, 8, 500);
        return SizeLimit.fit(MAX_BYTES, fullest, (extent, maxTextLength) -> {
            Page page = new HtmlPage(shell, extent, maxTextLength);
            content.accept(extent, page);
            return page.finish();
        });
    }
}
