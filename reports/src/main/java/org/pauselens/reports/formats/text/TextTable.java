package org.pauselens.reports.formats.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.reports.page.SafeText;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** Sets a table in columns of spaces. */
final class TextTable {
    private static final String GAP = "  ";

    /** Names are not shortened below this, even if the table is then wider than the page. */
    private static final int LEAST_TEXT_WIDTH = 36;

    private static final int MAX_DEPTH = 10;

    private TextTable() {}

    static void write(Table table, AnsiColours ink, boolean fitToPage, StringBuilder out) {
        List<Table.Column> columns = table.shownColumns();
        int[] widths = new int[columns.size()];
        for (int i = 0; i < widths.length; i++) {
            Table.Column column = columns.get(i);
            widths[i] = SafeText.visible(column.heading()).length();
            for (Table.Row row : table.rows()) {
                widths[i] = Math.max(
                        widths[i],
                        indent(row, i) + SafeText.visible(row.cell(column)).length());
            }
        }
        if (fitToPage) {
            fit(columns, widths);
        }
        line(columns, widths, null, ink, out);
        for (Table.Row row : table.rows()) {
            line(columns, widths, row, ink, out);
        }
    }

    private static int indent(Table.Row row, int column) {
        return column == 0 ? TextPage.INDENT.length() * Math.min(MAX_DEPTH, row.depth()) : 0;
    }

    /** Narrows the columns of names, the last first. */
    private static void fit(List<Table.Column> columns, int[] widths) {
        int excess = -TextPage.WIDTH;
        for (int width : widths) {
            excess += GAP.length() + width;
        }
        for (int i = widths.length - 1; i >= 0 && excess > 0; i--) {
            if (columns.get(i).type() == Table.Type.TEXT && widths[i] > LEAST_TEXT_WIDTH) {
                int cut = Math.min(excess, widths[i] - LEAST_TEXT_WIDTH);
                widths[i] -= cut;
                excess -= cut;
            }
        }
    }

    /** Writes a row or, without one, the headings. */
    private static void line(
            List<Table.Column> columns, int[] widths, Table.@Nullable Row row, AnsiColours ink, StringBuilder out) {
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
