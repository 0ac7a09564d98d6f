package org.pauselens.sources.log.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/** Finds where in a line the JVM's part begins: at the leftmost place that {@link LineStart} accepts. */
public final class JvmLineFinder {
    private final LineStart lineStart = new LineStart();
    private @Nullable LogFormat format;

    /** The index at which the JVM's part begins, or -1. */
    public int find(Line line) {
        return find(line, line.start(), Math.min(line.end(), line.start() + LogLimits.PREFIX_BYTES));
    }

    /** The same, for a JVM's part that begins between two indexes. */
    public int find(Line line, int from, int limit) {
        byte[] bytes = line.bytes();
        for (int i = from; i < limit; i++) {
            format = mayBegin(bytes, line.start(), i) ? lineStart.at(line, i) : null;
            if (format != null) {
                if (format == LogFormat.LEGACY && i > line.start() && isInsideRecord(line, i)) {
                    break;
                }
                return i;
            }
        }
        format = null;
        return -1;
    }

    /** The format of the part that was found last, or null if none was. */
    public @Nullable LogFormat format() {
        return format;
    }

    /** More about the part that was found last. */
    public LineStart found() {
        return lineStart;
    }

    private static boolean mayBegin(byte[] bytes, int start, int index) {
        byte first = bytes[index];
        if (index == start || first == '[') {
            return true;
        }
        byte before = bytes[index - 1];
        if (ByteCursor.isDigit(first)) {
            boolean isDate = index + 4 < bytes.length && bytes[index + 4] == '-';
            boolean inTimeOfDay = before == ':'
                    && index - start >= 5
                    && bytes[index - 4] == ':'
                    && ByteCursor.isDigit(bytes[index - 5])
                    && !isDate;
            boolean inFraction = (before == '.' || before == ',') && !beginsColumn(bytes, start, index);
            return !ByteCursor.isDigit(before) && !inTimeOfDay && !inFraction;
        }
        return (first == '{' || first == '#' || (first >= 'A' && first <= 'Z')) && !Character.isLetterOrDigit(before);
    }

    /** Whether the point or comma before an index is a separator, as it is in no number. */
    private static boolean beginsColumn(byte[] bytes, int start, int index) {
        return bytes[index - 1] == ',' && (index - start < 2 || !ByteCursor.isDigit(bytes[index - 2]));
    }

    /** Whether what stands before an index is the rest of a legacy record, into which another thread has written. */
    private static boolean isInsideRecord(Line line, int index) {
        String before = new String(line.bytes(), line.start(), index - line.start(), ISO_8859_1);
        int arrow = before.lastIndexOf("->");
        return (arrow > 0 && "BKMG)".indexOf(before.charAt(arrow - 1)) >= 0)
                || before.contains(" secs")
                || before.contains(" bytes")
                || before.contains("(promotion failed")
                || before.contains("(concurrent mode")
                || before.contains("(to-space")
                || before.lastIndexOf('[') > before.lastIndexOf(']');
    }
}
