package org.pauselens.reports.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pauselens.api.spi.Amounts;

/**
 * How much of a summary a page shows. A line such as "(3 more)" stands in for what is left out.
 *
 * @param brief whether to leave out secondary tables and columns, so that a run fits about a screen
 * @param rows the most rows in a table of secondary figures
 * @param phaseRows the most rows in a phase tree, and the most entries in any list
 * @param negligibleShare the share of pause time below which a phase is folded
 * @param runs the most runs that are shown in full
 * @param listedRuns the most rows in a table of runs
 */
public record PageLimits(boolean brief, int rows, int phaseRows, double negligibleShare, int runs, int listedRuns) {
    private static final int ALL = Integer.MAX_VALUE;

    public static final PageLimits SCREEN = new PageLimits(true, 3, 12, 0.02, 5, 20);
    public static final PageLimits EVERYTHING = new PageLimits(false, ALL, ALL, 0, ALL, ALL);

    public PageLimits withFewerRuns() {
        return new PageLimits(brief, rows, phaseRows, negligibleShare, half(runs), listedRuns);
    }

    public PageLimits withFewerRows() {
        return new PageLimits(brief, half(rows), half(phaseRows), negligibleShare, runs, half(listedRuns));
    }

    private static int half(int limit) {
        return Math.max(1, limit / 2);
    }

    /** The first of the items, up to a limit. */
    public static <T> List<T> first(List<T> items, int limit) {
        return items.subList(0, Math.min(limit, items.size()));
    }

    /**
     * The first of the items up to a limit, and the critical ones beyond it. Those have a limit too, fifty times as high,
     * so that a document can still be cut to a size.
     */
    public static <T> List<T> firstAndCritical(List<T> items, int limit, Predicate<T> isCritical) {
        return Stream.concat(
                        first(items, limit).stream(), items.stream().skip(limit).filter(isCritical))
                .limit(50L * limit)
                .toList();
    }

    /** Adds a last row that counts the rows left out, if there are any. */
    public static void countRest(Table table, int all, int shown) {
        if (all > shown) {
            table.add("(" + Amounts.count(all - shown) + " more)").standIn();
        }
    }

    /** The first of the lines, and one that counts the rest. */
    public static List<String> firstLines(List<String> lines, int limit) {
        List<String> shown = new ArrayList<>(first(lines, limit));
        if (lines.size() > limit) {
            shown.add("(" + Amounts.count(lines.size() - limit) + " more)");
        }
        return shown;
    }
}
