package org.pauselens.reports.formats.html;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.RunLink;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/**
 * A table with a bar beside each row's chief figure. On a narrow screen it scrolls, by keyboard too. The script opens
 * its folded rows, sorts it, and links its times to the timeline.
 */
final class HtmlTable {
    private HtmlTable() {}

    /** {@code runNumbers} gives the number in the id of a run's part of the page. */
    static void write(Table table, boolean withFoldedRows, ToIntFunction<RunLink> runNumbers, Html html) {
        List<Table.Row> rows = withFoldedRows ? table.rowsAndFolded() : table.rows();
        List<Table.Column> columns = table.columnsOf(rows);
        html.raw("<div class=\"scroll\" tabindex=\"0\">")
                .open("table", table.isSortable() ? "sortable" : "")
                .raw("<thead><tr>");
        for (Table.Column column : columns) {
            html.raw("<th scope=\"col\" class=\"" + classOf(column) + "\">")
                    .text(column.heading())
                    .raw("</th>");
        }
        html.raw("</tr></thead><tbody>\n");
        for (Table.Row row : rows) {
            html.raw("<tr" + attributes(row) + ">");
            html.raw("<th scope=\"row\"" + (row.depth() == 0 ? "" : " style=\"--depth:" + row.depth() + "\"") + ">");
            Optional<Integer> number = row.link().map(runNumbers::applyAsInt);
            number.ifPresent(run -> html.raw("<a id=\"row-" + run + "\" href=\"#run-" + run + "\">"));
            cell(row, columns.get(0), html).raw(number.isPresent() ? "</a></th>" : "</th>");
            for (Table.Column column : columns.subList(1, columns.size())) {
                html.raw("<td class=\"" + classOf(column) + "\"");
                row.sortKey(column).ifPresent(key -> html.raw(" data-key=\"" + (float) key + "\""));
                cell(row, column, html.raw(">")).raw("</td>");
            }
            html.raw("</tr>\n");
        }
        html.raw("</tbody></table></div>\n");
    }

    private static String attributes(Table.Row row) {
        String classes = ((row.tone() == Tone.PLAIN ? "" : row.tone().word())
                        + (row.isFolded() ? " folded" : "")
                        + (row.standsForFolded() ? " stand-in" : ""))
                .strip();
        return (classes.isEmpty() ? "" : " class=\"" + classes + "\"") + timeAttributes(row);
    }

    /** The milliseconds of the run's clock that the row is about. */
    static String timeAttributes(Table.Row row) {
        return row.stretch()
                .map(stretch -> " data-from=\"" + TrackColumns.millis(stretch.start()) + "\" data-to=\""
                        + (TrackColumns.millis(stretch.start().plusNanos(stretch.durationNanos())) + 1) + "\"")
                .orElse("");
    }

    /** Writes one row as the line that opens a {@code details} element, each cell under its own heading. */
    static void summary(Table table, Table.Row row, Html html) {
        html.raw("<summary>");
        for (Table.Column column : table.shownColumns()) {
            html.open("span", classOf(column))
                    .element("small", "", column.heading())
                    .raw(" ");
            cell(row, column, html).raw("</span> ");
        }
        html.raw("</summary>");
    }

    private static Html cell(Table.Row row, Table.Column column, Html html) {
        String value = row.cell(column);
        if (column.type() == Table.Type.GAUGE && !value.isEmpty() && !value.equals(CellText.ABSENT)) {
            return html.element("span", "", value).raw("<i style=\"--bar:" + Html.percent(row.bar()) + "\"></i>");
        }
        return column.type() == Table.Type.CODE ? html.element("code", "", value) : html.text(value);
    }

    private static String classOf(Table.Column column) {
        return column.type().name().toLowerCase(Locale.ROOT);
    }
}
