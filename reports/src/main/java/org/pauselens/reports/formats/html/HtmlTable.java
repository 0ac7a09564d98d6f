package org.pauselens.reports.formats.html;

import java.util.List;
import java.util.Locale;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** A table with a bar beside each row's chief figure. On a narrow screen it scrolls, by keyboard too. */
final class HtmlTable {
    private HtmlTable() {}

    static void write(Table table, Html html) {
        List<Table.Column> columns = table.shownColumns();
        html.raw("<div class=\"scroll\" tabindex=\"0\"><table><thead><tr>");
        for (Table.Column column : columns) {
            html.raw("<th scope=\"col\" class=\"" + classOf(column) + "\">")
                    .text(column.heading())
                    .raw("</th>");
        }
        html.raw("</tr></thead><tbody>\n");
        for (Table.Row row : table.rows()) {
            html.open("tr", row.tone() == Tone.PLAIN ? "" : row.tone().word());
            html.raw("<th scope=\"row\"" + (row.depth() == 0 ? "" : " style=\"--depth:" + row.depth() + "\"") + ">");
            cell(row, columns.get(0), html).raw("</th>");
            for (Table.Column column : columns.subList(1, columns.size())) {
                cell(row, column, html.open("td", classOf(column))).raw("</td>");
            }
            html.raw("</tr>\n");
        }
        html.raw("</tbody></table></div>\n");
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
