package org.pauselens.reports.formats.text;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pauselens.reports.page.SafeText;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** Sets a table in columns of spaces. */
final class TextTable {
    private static final String GAP = "  ";

    /** On a page of 100 columns, names are not shortened below this, even if the table is then wider than the page. */
    private static final int LEAST_TEXT_WIDTH = 36;

    private static final int MAX_DEPTH = 10;

    private final AnsiColours ink;
    private final int pageWidth;
    private final boolean shortensNames;
    private final boolean mustFit;

    /** A table that must fit, and does not, is continued below with its first column repeated. */
    TextTable(AnsiColours ink, int pageWidth, boolean shortensNames, boolean mustFit) {
        this.ink = ink;
        this.pageWidth = pageWidth;
        this.shortensNames = shortensNames;
        this.mustFit = mustFit;
    }

    void write(Table table, StringBuilder out) {
        List<Table.Row> rows = table.rows();
        List<Table.Column> all = table.shownColumns();
        boolean dropsColumns = mustFit && shortensNames && endOfBlock(widthsOf(all, rows, true), 1) < all.size();
        List<Table.Column> columns = all.stream()
                .filter(column -> !(dropsColumns && table.isDispensable(column)))
                .toList();
        int[] widths = widthsOf(columns, rows, shortensNames);
        if (endOfBlock(widths, 1) < widths.length) {
            // It is continued below anyway, so the later columns need only fit beside the first.
            int[] whole = widthsOf(columns, rows, false);
            for (int i = 1; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], Math.min(whole[i], pageWidth - widths[0] - 2 * GAP.length()));
            }
        }
        for (int next = 1; next < widths.length || next == 1; ) {
            int end = endOfBlock(widths, next);
            int[] places = IntStream.concat(IntStream.of(0), IntStream.range(next, end))
                    .limit(widths.length)
                    .toArray();
            List<Table.Column> block =
                    Arrays.stream(places).mapToObj(columns::get).toList();
            int[] blockWidths =
                    Arrays.stream(places).map(place -> widths[place]).toArray();
            line(block, blockWidths, null, out);
            rows.forEach(row -> line(block, blockWidths, row, out));
            next = Math.max(end, next + 1);
        }
    }

    private int[] widthsOf(List<Table.Column> columns, List<Table.Row> rows, boolean shortened) {
        int[] widths = new int[columns.size()];
        for (int i = 0; i < widths.length; i++) {
            Table.Column column = columns.get(i);
            widths[i] = SafeText.visible(column.heading()).length();
            for (Table.Row row : rows) {
                widths[i] = Math.max(
                        widths[i],
                        indent(row, i) + SafeText.visible(row.cell(column)).length());
            }
        }
        if (shortened) {
            fit(columns, widths);
        }
        return widths;
    }

    /** The first column after the given one that no longer fits beside it and the names. */
    private int endOfBlock(int[] widths, int first) {
        int end = first;
        int used = widths.length == 0 ? 0 : GAP.length() + widths[0];
        for (; end < widths.length; end++) {
            used += GAP.length() + widths[end];
            if (mustFit && used > pageWidth && end > first) {
                break;
            }
        }
        return end;
    }

    private static int indent(Table.Row row, int column) {
        return column == 0 ? TextPage.INDENT.length() * Math.min(MAX_DEPTH, row.depth()) : 0;
    }

    /** Narrows the columns of names, the last first. */
    private void fit(List<Table.Column> columns, int[] widths) {
        int least = Math.min(LEAST_TEXT_WIDTH, pageWidth * LEAST_TEXT_WIDTH / 100);
        int excess = -pageWidth;
        for (int width : widths) {
            excess += GAP.length() + width;
        }
        for (int i = widths.length - 1; i >= 0 && excess > 0; i--) {
            if (columns.get(i).type() == Table.Type.TEXT && widths[i] > least) {
                int cut = Math.min(excess, widths[i] - least);
                widths[i] -= cut;
                excess -= cut;
            }
        }
    }

    /** Writes a row or, without one, the headings. */
    private void line(List<Table.Column> columns, int[] widths, Table.@Nullable Row row, StringBuilder out) {
        int blanks = 0;
        for (int i = 0; i < widths.length; i++) {
            Table.Column column = columns.get(i);
            int indent = row == null ? 0 : indent(row, i);
            String cell = SafeText.visible(row == null ? column.heading() : row.cell(column));
            // A cut may split a surrogate pair.
            cell = SafeText.visible(SafeText.shortened(cell, widths[i] - indent));
            int padding = Math.max(0, widths[i] - indent - cell.length());
            blanks += GAP.length() + indent + (column.type().isNumber() ? padding : 0);
            if (!cell.isEmpty()) {
                Tone tone = row == null ? Tone.MUTED : row.tone();
                boolean toned = tone == Tone.MUTED || column.type() == Table.Type.GAUGE;
                out.append(" ".repeat(blanks)).append(toned ? ink.tone(tone, cell) : cell);
                blanks = 0;
            }
            blanks += column.type().isNumber() ? 0 : padding;
        }
        out.append('\n');
    }
}
