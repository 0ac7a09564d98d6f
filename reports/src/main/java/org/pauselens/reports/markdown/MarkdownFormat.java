package org.pauselens.reports.markdown;

import java.util.Set;
import org.pauselens.reports.content.Extent;
import org.pauselens.reports.content.PagedFormat;
import org.pauselens.reports.content.SizeLimit;

/** For pull requests and CI summaries: the answers in the open, the supporting figures behind a click. */
public final class MarkdownFormat extends PagedFormat {
    /** GitHub refuses a comment of more than 65,536 characters. */
    private static final int MAX_BYTES = 65_000;

    private static final Extent FOLDED = new Extent(false, 6, 24, 0.01, 4, 50);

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
    protected String document(Content content, boolean unfolded) {
        SizeLimit.Draft draft = (extent, maxTextLength) -> content.on(new MarkdownPage(maxTextLength), extent);
        return unfolded ? draft.write(Extent.EVERYTHING, Integer.MAX_VALUE) : SizeLimit.fit(MAX_BYTES, FOLDED, draft);
    }
}
