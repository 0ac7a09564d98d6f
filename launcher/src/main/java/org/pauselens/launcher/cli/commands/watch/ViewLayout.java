package org.pauselens.launcher.cli.commands.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.cli.spi.Terminal;

/** Arranges the live view on a screen of some size: in one column or, if it is wide, in two. */
record ViewLayout(int rows, int columns) {
    private static final int LEAST_FOR_TWO_COLUMNS = 170;
    private static final int LEFT_COLUMNS = 108;
    private static final int GUTTER = 3;
    private static final int LEAST_RECENT = 3;
    private static final int ROOMY_ROWS = 34;
    private static final int MOST_KINDS = 4;
    private static final List<String> HELP = List.of(
            "q or Ctrl-C ends the watch and prints the report.",
            "? shows and hides this help.",
            "Paused and Stalled are shares of the time; stalls are added up over all threads.",
            "Heap after is the heap after a collection: if it keeps rising, the program keeps more and more.",
            "A trend's bars go from zero to the highest value, and the right end is now.",
            "Add and Remove are the JVM arguments to change, judged from the whole run so far.");

    /** What there is to show. */
    record Content(
            String name, @Nullable RunSummary run, Optional<ActivityWindow> recent, List<Pause> pauses, String keys) {}

    /** A piece of a row. */
    record Cell(String text, boolean isHeading) {}

    /** The rows of the screen, but for the last, which is the cursor's. */
    List<List<Cell>> lines(Content content, boolean showsHelp) {
        List<Cell> left = new ArrayList<>();
        List<Cell> right = new ArrayList<>();
        WatchText.wrapped(title(content), Math.max(10, columns)).forEach(line -> left.add(new Cell(line, true)));
        int titleRows = left.size();
        boolean isSplit = columns >= LEAST_FOR_TWO_COLUMNS && !showsHelp;
        if (showsHelp) {
            add(
                    new ViewPanel(
                            "Help",
                            HELP.stream()
                                    .flatMap(line -> WatchText.wrapped(line, Math.max(10, columns)).stream())
                                    .toList()),
                    left);
        } else {
            left.forEach(line -> right.add(new Cell("", false)));
            fill(content, isSplit ? LEFT_COLUMNS : Math.max(10, columns), left, isSplit ? right : left);
        }
        List<List<Cell>> lines = new ArrayList<>();
        for (int row = 0; row < Math.min(Math.max(1, rows - 1), Math.max(left.size(), right.size())); row++) {
            Cell first = row < left.size() ? left.get(row) : new Cell("", false);
            Cell gutter = new Cell(" ".repeat(Math.max(1, LEFT_COLUMNS + GUTTER - first.text.length())), false);
            lines.add(row >= titleRows && row < right.size() ? List.of(first, gutter, right.get(row)) : List.of(first));
        }
        return lines;
    }

    /** The two lists are one if there is one column. The recent pauses get the rows that are left. */
    @SuppressWarnings("ReferenceEquality")
    private void fill(Content content, int width, List<Cell> left, List<Cell> right) {
        RunSummary run = content.run;
        if (run != null) {
            FigurePanels figures = new FigurePanels(width);
            boolean isRoomy = rows >= ROOMY_ROWS;
            add(figures.pauses(run, content.recent, isRoomy && figures.isWide() ? MOST_KINDS : 0), left);
            content.recent.ifPresent(recent -> add(figures.trends(recent), left));
            int rightWidth = left == right ? width : columns - width - GUTTER;
            ViewPanel phases = new FigurePanels(rightWidth).phases(run, isRoomy || left != right ? MOST_KINDS : 0);
            int reserved = phases.rows() + (left == right ? 2 + LEAST_RECENT : 0);
            add(AdvicePanel.of(run, rightWidth, rows - 3 - right.size() - reserved), right);
            add(phases, right);
        }
        List<String> pauses = content.pauses.stream()
                .limit(Math.max(0, rows - 3 - left.size()))
                .map(pause -> WatchText.pause(pause, width))
                .toList();
        add(
                new ViewPanel(
                        "Recent pauses, latest first", content.pauses.isEmpty() ? List.of("No pause yet.") : pauses),
                left);
    }

    private static String title(Content content) {
        StringJoiner title = new StringJoiner(", ", "", " (" + content.keys + ")").add("Watching " + content.name);
        if (content.run != null) {
            content.run.run().collector().ifPresent(title::add);
            content.run.run().jdkFeature().ifPresent(feature -> title.add("JDK " + feature));
        }
        return title.toString();
    }

    private static void add(ViewPanel panel, List<Cell> column) {
        if (!panel.body().isEmpty()) {
            column.add(new Cell("", false));
            column.add(new Cell(panel.heading(), true));
            panel.body().forEach(line -> column.add(new Cell(Terminal.plain(line), false)));
        }
    }
}
