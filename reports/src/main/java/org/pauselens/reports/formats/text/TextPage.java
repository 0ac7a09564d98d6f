package org.pauselens.reports.formats.text;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.pauselens.reports.page.Card;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.FlagChange;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.SafeText;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** A page of lines, wrapped at spaces. It adds only ASCII, so it reads the same in any terminal. */
final class TextPage implements Page {
    private static final int USUAL_WIDTH = 100;
    private static final int LEAST_WIDTH = 40;

    /** Longer lines of prose are hard to read. Tables may use the whole screen. */
    private static final int MOST_PROSE_WIDTH = 120;

    static final String INDENT = "  ";

    private final StringBuilder out = new StringBuilder();
    private final AnsiColours ink;
    private final boolean brief;
    private final int proseWidth;
    private final TextTable tables;
    private boolean afterTable;

    TextPage(AnsiColours ink, boolean brief, OptionalInt screenWidth) {
        this.ink = ink;
        this.brief = brief;
        int columns = Math.max(LEAST_WIDTH, screenWidth.orElse(USUAL_WIDTH));
        this.proseWidth = Math.min(MOST_PROSE_WIDTH, columns);
        this.tables = new TextTable(ink, columns, brief, screenWidth.isPresent());
    }

    @Override
    public void title(String title, List<String> traits) {
        if (!out.isEmpty()) {
            out.append('\n')
                    .append(ink.tone(Tone.MUTED, "=".repeat(proseWidth)))
                    .append('\n');
        }
        out.append(ink.bold(SafeText.visible(title))).append('\n');
        wrap("", Tone.MUTED, String.join(", ", traits));
        out.append('\n');
    }

    @Override
    public void verdict(Tone tone, String headline, String detail) {
        wrap("", headline, line -> ink.bold(ink.tone(tone, line)));
        wrap("", Tone.PLAIN, detail);
    }

    @Override
    public void section(String title) {
        out.append('\n').append(ink.bold(SafeText.visible(title))).append('\n');
        afterTable = false;
    }

    @Override
    public void paragraph(String text) {
        spaceAfterTable();
        wrap(INDENT, Tone.PLAIN, text);
    }

    @Override
    public void aside(String text) {
        wrap(INDENT, Tone.MUTED, text);
    }

    @Override
    public void closingRemark(String text) {
        out.append('\n');
        wrap("", Tone.MUTED, text);
    }

    @Override
    public void list(Tone tone, List<String> items) {
        for (String item : items) {
            wrap(INDENT + "- ", tone, item);
        }
    }

    @Override
    public void facts(List<Fact> facts) {
        int width = facts.stream().mapToInt(fact -> fact.label().length()).max().orElse(0);
        for (Fact fact : facts) {
            String label = SafeText.visible(fact.label())
                    + " ".repeat(width - fact.label().length());
            wrap(INDENT + label + INDENT, Tone.PLAIN, fact.valueAndRemark());
        }
    }

    @Override
    public void table(Table table) {
        tables.write(table, out);
        afterTable = true;
    }

    @Override
    public void card(Card card) {
        spaceAfterTable();
        out.append(INDENT).append(ink.tone(card.tone(), card.tone().name())).append(' ');
        out.append(ink.bold(SafeText.visible(card.rule())));
        if (!card.remark().isEmpty()) {
            out.append(ink.tone(Tone.MUTED, ", " + SafeText.visible(card.remark())));
        }
        out.append('\n');
        String inner = INDENT + INDENT;
        wrap(inner, Tone.PLAIN, card.message());
        for (String line : card.evidence()) {
            wrap(inner + "- ", Tone.MUTED, line);
        }
        for (String line : card.advice()) {
            wrap(inner + "Try: ", Tone.PLAIN, line);
        }
    }

    @Override
    public void prescription(FlagChange change) {
        out.append('\n');
        wrap("", Tone.PLAIN, change.cause());
        change.argumentLines()
                .forEach((label, arguments) -> out.append(lead(label))
                        .append(ink.bold(SafeText.visible(arguments)))
                        .append('\n'));
        change.outlook().forEach(fact -> wrap(lead(fact.label()), Tone.PLAIN, fact.valueAndRemark()));
        change.remarks().forEach(remark -> wrap(INDENT, Tone.PLAIN, remark));
    }

    @Override
    public void toPaste(String label, String options) {
        out.append(INDENT)
                .append(label)
                .append(' ')
                .append(ink.bold(SafeText.visible(options)))
                .append('\n');
    }

    private static String lead(String label) {
        return INDENT + label + " ".repeat("Remove  ".length() - label.length());
    }

    @Override
    public String finish() {
        return out.toString();
    }

    private void spaceAfterTable() {
        if (afterTable && !brief) {
            out.append('\n');
        }
        afterTable = false;
    }

    /** Writes text after a lead, with later lines hanging under the first. A word is never split. */
    private void wrap(String lead, Tone tone, String raw) {
        wrap(lead, raw, line -> ink.tone(tone, line));
    }

    private void wrap(String lead, String raw, UnaryOperator<String> paint) {
        String text = SafeText.visible(raw);
        int room = Math.max(proseWidth / 3, proseWidth - lead.length());
        for (int start = 0; start < text.length(); ) {
            int end = lineEnd(text, start, room);
            out.append(start == 0 ? lead : " ".repeat(lead.length()));
            out.append(paint.apply(text.substring(start, end))).append('\n');
            start = end + 1;
        }
    }

    private static int lineEnd(String text, int start, int room) {
        if (text.length() - start <= room) {
            return text.length();
        }
        for (int at = start + room; at > start; at--) {
            // A number stays with its unit.
            if (text.charAt(at) == ' ' && !Character.isDigit(text.charAt(at - 1))) {
                return at;
            }
        }
        int next = text.indexOf(' ', start + room);
        return next < 0 ? text.length() : next;
    }
}
