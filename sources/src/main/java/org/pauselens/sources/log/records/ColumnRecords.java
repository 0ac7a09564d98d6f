package org.pauselens.sources.log.records;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineFilter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;

/**
 * Opens rows in which something stands after the message, or the message is quoted: CSV, TSV, logfmt, or any suffix.
 * Lines wait until a {@link LayoutFinder} has seen enough to say which it is.
 */
final class ColumnRecords extends LineFilter {
    private static final int HELD_LINES = 4096;

    private final LayoutFinder finder = new LayoutFinder();
    private final HeldLines held = new HeldLines(HELD_LINES);
    private final MessagePicker picker;
    private final StringBuilder row = new StringBuilder();
    private @Nullable RowLayout layout;
    private boolean isPlain;
    private Line rowStart = new Line();
    private long lineNumber;
    private boolean latestRowIsCutShort;

    ColumnRecords(LineSink next) {
        super(next);
        picker = new MessagePicker(next);
    }

    /** Whether the lines have turned out to end with their messages, unquoted. */
    boolean foundNone() {
        return isPlain;
    }

    @Override
    public void accept(Line line) throws IOException {
        // A table of one column quotes only the lines that have a comma.
        if (line.isFragment() || (isPlain && line.firstByte() != '"')) {
            next.accept(line);
        } else if (layout != null) {
            read(line, layout);
        } else {
            learnFrom(line);
        }
    }

    private void learnFrom(Line line) throws IOException {
        if (finder.isDecidedBy(line) || isPlain || !HeldLines.canHold(line)) {
            release();
            pass(line);
        } else {
            Line oldest = held.add(line);
            if (oldest != null) {
                next.accept(oldest);
            }
        }
    }

    @Override
    protected void release() throws IOException {
        if (layout == null) {
            layout = finder.layout();
            isPlain = layout == null && finder.isDecided();
        }
        for (Line line = held.poll(); line != null; line = held.poll()) {
            pass(line);
        }
    }

    private void pass(Line line) throws IOException {
        if (layout == null) {
            next.accept(line);
        } else {
            read(line, layout);
        }
    }

    private void read(Line line, RowLayout rowLayout) throws IOException {
        boolean continues = !row.isEmpty();
        rowStart = continues ? rowStart : line.copyWithoutText();
        String text = line.toString();
        // A NUL cuts a line into two that have one number.
        row.append(continues && line.number() != lineNumber ? "\n" : "").append(text);
        lineNumber = line.number();
        // A row goes on for as long as a quote is open, which a line with an even number of them does not change.
        boolean isOpen = continues ? text.chars().filter(c -> c == '"').count() % 2 == 0 : rowLayout.isOpen(text);
        if (isOpen && row.length() <= LogLimits.LINE_BYTES) {
            return;
        }
        List<ExportField> fields = rowLayout.split(row.toString());
        latestRowIsCutShort = !line.terminated() && rowLayout.isCutShort(row.toString());
        row.setLength(0);
        if (fields.isEmpty()) {
            next.accept(line);
        } else if (!rowLayout.isHeader(fields)) {
            // A last row that lacks its line end is whole all the same, if a quote ends it.
            boolean isWhole = line.terminated()
                    || (!isOpen && !text.endsWith(fields.get(fields.size() - 1).value()));
            picker.accept(new ExportRecord(fields, List.of(), rowStart.terminated(isWhole), "", !latestRowIsCutShort));
        }
    }

    @Override
    public void end() throws IOException {
        release();
        if (layout != null && !row.isEmpty()) {
            picker.accept(
                    new ExportRecord(layout.split(row.toString()), List.of(), rowStart.terminated(false), "", false));
        }
        if ((latestRowIsCutShort || !row.isEmpty()) && !isSatisfied()) {
            warn(InputWarning.ofCutRecord(rowStart.inputName(), lineNumber));
        }
        picker.end();
        next.end();
    }
}
