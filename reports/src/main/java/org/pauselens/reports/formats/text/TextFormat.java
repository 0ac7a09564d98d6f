package org.pauselens.reports.formats.text;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.pauselens.api.spi.OptionException;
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
        return "for a terminal: a run in about a screen (options: colour, unfold, width)";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("txt");
    }

    @Override
    protected String document(Content content, Options options) {
        PageLimits limits = isUnfolded(options) ? PageLimits.EVERYTHING : PageLimits.SCREEN;
        boolean colour = Boolean.parseBoolean(options.get(COLOUR).orElse(""));
        return content.on(new TextPage(new AnsiColours(colour), limits.brief(), screenWidth(options)), limits);
    }

    private static OptionalInt screenWidth(Options options) {
        Optional<String> columns = options.get(WIDTH);
        if (columns.isPresent() && !columns.get().matches("[1-9]\\d{0,4}")) {
            throw new OptionException("width '" + columns.get() + "' is not a number of columns");
        }
        return columns.stream().mapToInt(Integer::parseInt).findFirst();
    }
}
