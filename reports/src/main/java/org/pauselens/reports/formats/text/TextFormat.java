package org.pauselens.reports.formats.text;

import java.util.Set;
import org.pauselens.api.spi.Options;
import org.pauselens.reports.formats.PagedFormat;
import org.pauselens.reports.page.PageLimits;

/** The answer first, and a run's figures in about a screen. */
public final class TextFormat extends PagedFormat {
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
    protected String document(Content content, Options options) {
        PageLimits limits = isUnfolded(options) ? PageLimits.EVERYTHING : PageLimits.SCREEN;
        boolean colour = Boolean.parseBoolean(options.get(COLOUR).orElse(""));
        return content.on(new TextPage(new AnsiColours(colour), limits.brief()), limits);
    }
}
