package org.pauselens.reports.formats;

import java.io.IOException;
import java.io.Writer;
import java.util.function.BiConsumer;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.ResultSheet;
import org.pauselens.reports.diff.DiffContent;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.sections.ReportContent;
import org.pauselens.reports.sections.SheetContent;

/** A format that puts reports and diffs on a {@link Page} of its own kind. */
public abstract class PagedFormat implements ReportFormat {
    /** A report or a diff, ready to be written. */
    @FunctionalInterface
    public interface Content {
        /** Writes it on an empty page and returns the document. */
        String on(Page page, PageLimits limits);
    }

    protected abstract String document(Content content, Options options) throws IOException;

    /** Whether the options ask for nothing to be folded. */
    protected static boolean isUnfolded(Options options) {
        return Boolean.parseBoolean(options.get(UNFOLD).orElse(""));
    }

    @Override
    public final void write(Report report, Options options, Writer out) throws IOException {
        write((limits, page) -> ReportContent.write(report, limits, page), options, out);
    }

    @Override
    public final void writeDiff(Diff diff, Options options, Writer out) throws IOException {
        write((limits, page) -> DiffContent.write(diff, limits, page), options, out);
    }

    @Override
    public final void writeSheet(ResultSheet sheet, Options options, Writer out) throws IOException {
        write((limits, page) -> SheetContent.write(sheet, page), options.with(UNFOLD, "true"), out);
    }

    private void write(BiConsumer<PageLimits, Page> writer, Options options, Writer out) throws IOException {
        Content content = (page, limits) -> {
            writer.accept(limits, page);
            return page.finish();
        };
        out.write(document(content, options));
    }
}
