package org.pauselens.reports.formats.markdown;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pauselens.reports.page.Card;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.FlagChange;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.SafeText;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** A page of Markdown blocks. */
final class MarkdownPage implements Page {
    private final StringBuilder out = new StringBuilder();
    private final int maxTextLength;
    private boolean inDetails;

    MarkdownPage(int maxTextLength) {
        this.maxTextLength = maxTextLength;
    }

    @Override
    public void title(String title, List<String> traits) {
        endSection();
        block("## " + text(title));
        if (!traits.isEmpty()) {
            paragraph(String.join(", ", traits));
        }
    }

    @Override
    public void verdict(Tone tone, String headline, String detail) {
        block("> " + sign(tone) + "**" + text(headline) + "**\n>\n> " + text(detail));
    }

    @Override
    public void section(String title) {
        endSection();
        block("### " + text(title));
    }

    @Override
    public void detailSection(String title) {
        endSection();
        block("<details><summary><b>" + text(title) + "</b></summary>");
        inDetails = true;
    }

    @Override
    public void paragraph(String text) {
        block(text(text));
    }

    @Override
    public void aside(String text) {
        block("<sub>" + text(text) + "</sub>");
    }

    @Override
    public void list(Tone tone, List<String> items) {
        bullets(items.stream().map(item -> sign(tone) + text(item)));
    }

    @Override
    public void facts(List<Fact> facts) {
        bullets(facts.stream().map(fact -> "**" + text(fact.label()) + ":** " + text(fact.valueAndRemark())));
    }

    @Override
    public void table(Table table) {
        List<Table.Column> columns = table.shownColumns();
        line(columns, column -> text(column.heading()));
        line(columns, column -> column.type().isNumber() ? "--:" : ":--");
        for (Table.Row row : table.rows()) {
            line(columns, column -> cell(row, column));
        }
        out.append('\n');
    }

    private String cell(Table.Row row, Table.Column column) {
        String value = row.cell(column);
        if (value.isEmpty() || value.equals(CellText.ABSENT)) {
            return value;
        }
        if (column.type() == Table.Type.CODE) {
            return Markdown.code(SafeText.shortened(value, maxTextLength));
        }
        if (column.type() == Table.Type.GAUGE && row.tone() == Tone.WARNING) {
            return "**" + text(value) + "**";
        }
        return "&emsp;".repeat(column.index() == 0 ? row.depth() : 0) + text(value);
    }

    @Override
    public void card(Card card) {
        String remark = card.remark().isEmpty() ? "" : ", " + text(card.remark());
        block(sign(card.tone()) + "**" + text(card.rule()) + "** ("
                + card.tone().word() + remark + "): " + text(card.message()));
        bullets(Stream.concat(
                card.evidence().stream().map(this::text),
                card.advice().stream().map(line -> "**Try:** " + text(line))));
    }

    @Override
    public void prescription(FlagChange change) {
        section("Prescription");
        paragraph(change.cause());
        bullets(change.argumentLines().entrySet().stream()
                .map(line -> "**" + line.getKey() + ":** " + Markdown.code(line.getValue())));
        facts(change.outlook());
        change.remarks().forEach(this::paragraph);
    }

    @Override
    public void toPaste(String label, String options) {
        block(label + " " + Markdown.code(SafeText.shortened(options, maxTextLength)));
    }

    @Override
    public String finish() {
        endSection();
        return out.toString().stripTrailing() + "\n";
    }

    private static String sign(Tone tone) {
        return switch (tone) {
            case PLAIN, MUTED -> "";
            case GOOD -> "🟢 ";
            case NOTE -> "🔵 ";
            case WARNING -> "🟠 ";
            case CRITICAL -> "🔴 ";
        };
    }

    private String text(String plain) {
        return Markdown.text(SafeText.shortened(plain, maxTextLength));
    }

    private void line(List<Table.Column> columns, Function<Table.Column, String> cell) {
        out.append(columns.stream().map(cell).collect(Collectors.joining(" | ", "| ", " |\n")));
    }

    private void bullets(Stream<String> items) {
        block(items.map(item -> "- " + item).collect(Collectors.joining("\n")));
    }

    private void block(String markdown) {
        if (!markdown.isEmpty()) {
            out.append(markdown).append("\n\n");
        }
    }

    private void endSection() {
        if (inDetails) {
            block("</details>");
            inDetails = false;
        }
    }
}
