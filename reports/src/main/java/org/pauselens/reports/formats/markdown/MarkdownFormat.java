package org.pauselens.reports.formats.markdown;

import java.util.Set;
import org.pauselens.api.spi.Options;
import org.pauselens.reports.formats.PagedFormat;
import org.pauselens.reports.formats.SizeLimit;
import org.pauselens.reports.page.PageLimits;

/** For pull requests and CI summaries: the answers are shown, and the supporting figures are collapsed. */
public final class MarkdownFormat extends PagedFormat {
    /** GitHub refuses a comment of more than 65,536 characters. */
    private static final int MAX_BYTES = 65_000;

    private static final PageLimits FOLDED = new PageLimits(false, 6, 24, 0.01, 4, 50);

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
    protected String document(Content content, Options options) {
        SizeLimit.Renderer renderer = (limits, maxTextLength) -> content.on(new MarkdownPage(maxTextLength), limits);
        return isUnfolded(options)
                ? renderer.write(PageLimits.EVERYTHING, Integer.MAX_VALUE)
                : SizeLimit.fit(MAX_BYTES, FOLDED, renderer);
    }
}
