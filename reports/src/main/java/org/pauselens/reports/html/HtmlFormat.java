package org.pauselens.reports.html;

import java.io.IOException;
import java.util.Set;
import org.pauselens.reports.content.Extent;
import org.pauselens.reports.content.PagedFormat;
import org.pauselens.reports.content.SizeLimit;

/** One self-contained page with charts, under 2 MB whatever the input. */
public final class HtmlFormat extends PagedFormat {
    private static final int MAX_BYTES = 1_990_000;
    private static final Extent FOLDED = new Extent(false, 10, 40, 0.01, 8, 500);
    private static final Extent UNFOLDED = new Extent(false, 2_000, 2_000, 0, 32, 2_000);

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
    protected String document(Content content, boolean unfolded) throws IOException {
        Shell shell = Shell.load();
        return SizeLimit.fit(
                MAX_BYTES,
                unfolded ? UNFOLDED : FOLDED,
                (extent, maxTextLength) -> content.on(new HtmlPage(shell, extent, maxTextLength), extent));
    }
}
