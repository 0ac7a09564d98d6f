package org.pauselens.sources.log.records;

import java.io.IOException;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineFilter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.syntax.JvmLineFinder;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;

/**
 * Opens JSON of any shape: an object to a line, with or without a prefix, or documents on one line or many. A line that
 * turns out to be no JSON is passed on as it is.
 */
final class JsonRecords extends LineFilter {
    private static final Token OBJECT_START = Token.of("{\"");
    private static final Token SPACED_OBJECT_START = Token.of("{ \"");

    private final ByteCursor cursor = new ByteCursor();
    private final JvmLineFinder finder = new JvmLineFinder();
    private final MessagePicker picker;
    private final JsonFields fields;
    private final JsonScanner scanner;

    /** Whether a JVM's line has been seen outside JSON. From then on no line is searched for JSON behind a prefix. */
    private boolean sawBareLine;

    private boolean latestLineBrokeOff;

    private long lineNumber;
    private String inputName = "";

    JsonRecords(LineSink next) {
        super(next);
        picker = new MessagePicker(next);
        fields = new JsonFields(picker, next);
        scanner = new JsonScanner(fields);
    }

    /** Whether a JVM's line has been found in a record, or may be in the one that is open. */
    boolean hasOpenedAny() {
        return picker.hasFoundMessages() || scanner.isInDocument();
    }

    @Override
    public void accept(Line line) throws IOException {
        boolean continuesLine = line.isFragment() && line.number() == lineNumber;
        lineNumber = line.number();
        inputName = line.inputName();
        latestLineBrokeOff = false;
        if (scanner.isInDocument() && scan(line, line.start(), "")) {
            return;
        }
        int start = continuesLine ? -1 : findDocument(line);
        if (start < 0 || !scan(line, start, prefixBefore(line, start))) {
            sawBareLine = sawBareLine || finder.find(line) >= 0;
            next.accept(line);
        }
    }

    /** An object may be the last element of a row, whose bracket would seem to open a legacy record. */
    private String prefixBefore(Line line, int start) {
        String prefix = cursor.reset(line).text(line.start(), start).stripLeading();
        return prefix.lastIndexOf('[') > prefix.lastIndexOf(']')
                ? prefix.substring(0, prefix.lastIndexOf('['))
                : prefix;
    }

    /** Returns whether the line has been dealt with, as it is JSON or has given a message all the same. */
    private boolean scan(Line line, int start, String prefix) throws IOException {
        fields.beginLine(line, prefix);
        boolean endsLine = !line.isFragment() || line.terminated();
        boolean isJson = scanner.scan(line.bytes(), start, line.end(), endsLine);
        latestLineBrokeOff = !isJson && scanner.position() == line.end();
        if (latestLineBrokeOff && fields.lineGaveMessage()) {
            latestLineBrokeOff = false;
            warn(InputWarning.ofCutRecord(inputName, lineNumber));
        } else if (!isJson && fields.lineGaveMessage() && finder.find(line, scanner.position(), line.end()) >= 0) {
            warn(new InputWarning(
                    line.inputName() + ": the JSON in line " + line.number()
                            + " is damaged, and GC data after that place is skipped",
                    true));
        }
        return isJson || fields.lineGaveMessage();
    }

    private int findDocument(Line line) {
        int first = line.firstByte();
        if (sawBareLine) {
            return first == '{' ? line.start() : -1;
        }
        cursor.reset(line).skipSpaces();
        int start = cursor.position();
        if (cursor.peek() == '{' || isAtArrayOfRecords()) {
            return start;
        }
        cursor.moveTo(start);
        cursor.endAt(Math.min(line.end(), start + LogLimits.PREFIX_BYTES));
        int object = cursor.contains(OBJECT_START) ? cursor.indexOf(OBJECT_START) : cursor.indexOf(SPACED_OBJECT_START);
        return object >= 0 && finder.find(line, start, object) < 0 ? object : -1;
    }

    private boolean isAtArrayOfRecords() {
        if (!cursor.take('[')) {
            return false;
        }
        cursor.skipSpaces();
        return cursor.atEnd() || "{[\"".indexOf(cursor.peek()) >= 0;
    }

    @Override
    public void end() throws IOException {
        boolean isCutOff = latestLineBrokeOff || scanner.isInDocument();
        scanner.abandonDocument();
        if (isCutOff && picker.hasFoundMessages() && !isSatisfied()) {
            warn(InputWarning.ofCutRecord(inputName, lineNumber));
        }
        picker.end();
        super.end();
    }
}
