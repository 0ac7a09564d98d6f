package org.pauselens.sources.log.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.syntax.JvmLineFinder;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/**
 * Learns how an input's rows are laid out. A JVM's line in quotes shows it at once. Otherwise the lines that end a pause
 * do, because it is known where the JVM's text ends in those.
 */
final class LayoutFinder {
    private static final List<Character> SEPARATORS = List.of(',', '\t', ';', '|');
    private static final Pattern END_OF_PAUSE =
            Pattern.compile("GC\\(\\d+\\) (?:[yYO]: )?Pause [^\\[]*?\\d[.,]\\d{3}ms|^.*\\d (?:secs|ms)]");

    /** What a legacy log itself can have after a duration. */
    private static final Pattern REST_OF_RECORD = Pattern.compile("->|\\[Times|\\[CMS|\\(concurrent |Heap after ");

    /** This many pauses must be followed by the same kind of text, as one may be followed by the program's. */
    private static final int AGREEING_TAILS = 3;

    private static final int RECENT_ROWS = 16;

    private final JvmLineFinder finder = new JvmLineFinder();
    private final List<String> tails = new ArrayList<>();
    private final Deque<String> recentRows = new ArrayDeque<>();
    private @Nullable String firstRow;

    /** What stands before the JVM's part, in the latest row that has one. */
    private @Nullable String lead;

    private boolean isUnified;
    private boolean isDecided;
    private @Nullable RowLayout quoted;

    /** Takes the next line, and returns whether the layout is now known. */
    boolean isDecidedBy(Line line) {
        int index = finder.find(line);
        if (index < 0 && (!HeldLines.canHold(line) || (lead == null && firstRow != null))) {
            return isDecided;
        }
        String row = line.toString();
        if (index >= 0) {
            lead = new String(line.bytes(), line.start(), index - line.start(), UTF_8);
            isUnified = finder.format() == LogFormat.UNIFIED;
            quoted = quotedLayout(row, lead.length());
        }
        if (firstRow == null) {
            firstRow = index < 0 ? row : "";
        }
        if (!isDecided && lead != null && line.terminated() && HeldLines.canHold(line)) {
            noteTail(row);
        }
        isDecided |= quoted != null;
        return isDecided;
    }

    boolean isDecided() {
        return isDecided;
    }

    private void noteTail(String row) {
        recentRows.add(row);
        if (recentRows.size() > RECENT_ROWS) {
            recentRows.remove();
        }
        Matcher end = END_OF_PAUSE.matcher(row);
        if (end.find()) {
            String tail = row.substring(end.end());
            boolean isTheJvms = REST_OF_RECORD.matcher(tail).find() || finder.find(Line.of(tail)) >= 0;
            tails.add(isTheJvms || tail.isBlank() ? "" : tail);
            isDecided = tails.contains("") || tails.size() == AGREEING_TAILS;
        }
    }

    /** The layout, as far as the lines so far show one. */
    @Nullable
    RowLayout layout() {
        if (quoted != null || lead == null || tails.isEmpty()) {
            return quoted;
        }
        if (tails.contains("")) {
            char last = lead.stripTrailing().isEmpty() ? ' ' : lead.charAt(lead.length() - 1);
            return last != '|' && SEPARATORS.contains(last) ? delimited(last, lead, 0, false) : null;
        }
        // A unified log's line is written in one go, so that no text of the program's can come after it.
        if (!isUnified && tails.size() == 1) {
            return null;
        }
        Set<RowLayout> layouts = new HashSet<>();
        for (String tail : tails) {
            layouts.add(layoutBefore(tail, lead));
        }
        return layouts.size() == 1 ? layouts.iterator().next() : null;
    }

    private RowLayout layoutBefore(String tail, String before) {
        // A legacy pause's last line may end in a space of its own. Its other lines show whether the next word is glued
        // on.
        String columns = tail.startsWith(" ") && !tail.startsWith(" | ") ? tail.substring(1) : tail;
        char first = columns.charAt(0);
        if (SEPARATORS.contains(first)) {
            return delimited(
                    first, before, DelimitedLayout.cells(columns, first).size() - 1, false);
        }
        String firstWord = columns.stripLeading().split("\\s", 2)[0];
        boolean isGlued = recentRows.stream()
                .anyMatch(row -> row.lastIndexOf(firstWord) > 0 && row.charAt(row.lastIndexOf(firstWord) - 1) != ' ');
        String[] words = (!isUnified && isGlued && columns.startsWith(firstWord) ? columns : tail)
                .stripTrailing()
                .split("\\s+", -1);
        return new SuffixLayout(words[0], words.length - 1);
    }

    private @Nullable RowLayout quotedLayout(String row, int jvmIndex) {
        int quote = row.lastIndexOf('"', jvmIndex);
        if (quote < 0) {
            return null;
        }
        RowLayout best = null;
        int mostCells = 0;
        for (char separator : SEPARATORS) {
            List<DelimitedLayout.Cell> cells = DelimitedLayout.cells(row, separator);
            int column = (int) cells.stream()
                            .filter(cell -> cell.start() <= jvmIndex)
                            .count()
                    - 1;
            if (cells.get(column).isQuoted() && cells.size() > mostCells) {
                mostCells = cells.size();
                best = delimited(separator, row.substring(0, jvmIndex), cells.size() - column - 1, true);
            }
        }
        String message = row.substring(jvmIndex, Math.min(row.length(), jvmIndex + "[0.000s]".length()));
        boolean isLogfmt = best == null
                && row.lastIndexOf("=\"", jvmIndex) >= 0
                && new LogfmtLayout()
                        .split(row).stream()
                                .anyMatch(field -> FieldRole.of(field.name()) != FieldRole.UNNAMED
                                        && field.value().contains(" ")
                                        && field.value().contains(message));
        return isLogfmt ? new LogfmtLayout() : best;
    }

    private RowLayout delimited(char separator, String before, int columnsAfter, boolean quotes) {
        int columnsBefore = DelimitedLayout.cells(before, separator).size() - 1;
        List<String> names = DelimitedLayout.cells(Objects.requireNonNullElse(firstRow, ""), separator).stream()
                .map(DelimitedLayout.Cell::value)
                .toList();
        boolean isHeader = names.size() > columnsBefore
                && names.stream().allMatch(name -> name.matches("[^\\d\\[].*"))
                && new HashSet<>(names).size() == names.size()
                && names.size() > 1;
        return isHeader
                ? new DelimitedLayout(separator, columnsBefore, names.size() - columnsBefore - 1, names, true)
                : new DelimitedLayout(separator, columnsBefore, columnsAfter, List.of(), quotes);
    }
}
