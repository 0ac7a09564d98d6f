package org.pauselens.reports.formats.html;

import java.io.IOException;
import java.util.Set;
import org.pauselens.api.spi.Options;
import org.pauselens.reports.formats.PagedFormat;
import org.pauselens.reports.formats.SizeLimit;
import org.pauselens.reports.page.PageLimits;

/** One self-contained page with charts, under 2 MB whatever the input. */
public final class HtmlFormat extends PagedFormat {
    static final int MAX_BYTES = 1_990_000;
    private static final PageLimits FOLDED = new PageLimits(false, 10, 40, 0.01, 32, 500);
    private static final PageLimits UNFOLDED = new PageLimits(false, 2_000, 2_000, 0, 32, 2_000);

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
    protected String document(Content content, Options options) throws IOException {
        HtmlTemplate template = HtmlTemplate.load();
        PageLimits fullest = isUnfolded(options) ? UNFOLDED : FOLDED;
        return SizeLimit.fit(
                MAX_BYTES,
                fullest,
                (limits, maxTextLength) -> content.on(new HtmlPage(template, limits, maxTextLength), limits));
    }
}
