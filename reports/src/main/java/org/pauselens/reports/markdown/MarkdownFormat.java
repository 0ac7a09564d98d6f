package org.pauselens.reports.markdown;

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

/** For pull requests and CI summaries: the answers in the open, the supporting figures behind a click. */
public final class MarkdownFormat implements ReportFormat {
    /** GitHub refuses a comment of more than 65,536 characters. */
    private static final int MAX_BYTES = 65_000;

    @Override
    public String name() {
        return "markdown";
    }

    @Override
    public String description() {
        return "for pull requests and CI summaries (option: unfold)";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("md", "markdown");
    }

    @Override
    public void write(Report report, Options options, Writer out) throws IOException {
        out.write(document(options, (extent, page) -> ReportContent.write(report, extent, page)));
    }

    @Override
    public void writeDiff(Diff diff, Options options, Writer out) throws IOException {
        out.write(document(options, (extent, page) -> DiffContent.write(diff, extent, page)));
    }

    private static String document(Options options, BiConsumer<Extent, Page> content) {
        SizeLimit.Draft draft = (extent, maxTextLength) -> {
            Page page = new MarkdownPage(maxTextLength);
            content.accept(extent, page);
            return page.finish();
        };
        return Extent.isUnfolded(options)
                ? draft.write(Extent.EVERYTHING, Integer.MAX_VALUE)
                : SizeLimit.fit(MAX_BYTES, new Extent(false, 6, 24, 0.01, 4, 50), draft);
    }
}
