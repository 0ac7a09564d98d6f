package org.pauselens.reports.content;

import java.io.IOException;
import java.io.Writer;
import java.util.function.BiConsumer;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Report;
import org.pauselens.reports.page.Page;

/** A format that puts reports and diffs on a {@link Page} of its own sort, as many times as it takes to fit. */
public abstract class PagedFormat implements ReportFormat {
    /** A report or a diff, ready to be written. */
    @FunctionalInterface
    public interface Content {
        /** Writes it on an empty page and returns the document. */
        String on(Page page, Extent extent);
    }

    protected abstract String document(Content content, boolean unfolded) throws IOException;

    @Override
    public final void write(Report report, Options options, Writer out) throws IOException {
        write((extent, page) -> ReportContent.write(report, extent, page), options, out);
    }

    @Override
    public final void writeDiff(Diff diff, Options options, Writer out) throws IOException {
        write((extent, page) -> DiffContent.write(diff, extent, page), options, out);
    }

    private void write(BiConsumer<Extent, Page> writer, Options options, Writer out) throws IOException {
        Content content = (page, extent) -> {
            writer.accept(extent, page);
            return page.finish();
        };
        out.write(document(content, Extent.isUnfolded(options)));
    }
}
