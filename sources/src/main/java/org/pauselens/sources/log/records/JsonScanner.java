package org.pauselens.sources.log.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.regex.Pattern;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.text.ByteCursor;

/**
 * Reads JSON in pieces of any size, and tells {@link JsonFields} what it meets. It checks only as much as tells JSON
 * from other text: commas count as blanks, and a document may be cut off.
 */
final class JsonScanner {
    private static final Pattern LITERAL = Pattern.compile("true|false|null|NaN|-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");
    private static final int LITERAL_CHARS = 64;
    /** Enough of a string is kept for a later step to see that it is too long, escapes or not. */
    private static final int STRING_BYTES = 2 * LogLimits.LINE_BYTES;

    private final JsonFields fields;
    private final ByteCursor cursor = new ByteCursor();
    private final ByteArrayOutputStream string = new ByteArrayOutputStream();
    private final StringBuilder literal = new StringBuilder();
    private boolean inString;

    private boolean afterBackslash;

    JsonScanner(JsonFields fields) {
        this.fields = fields;
    }

    boolean isInDocument() {
        return fields.depth() > 0;
    }

    /** The index at which the last scan stopped. */
    int position() {
        return cursor.position();
    }

    /** Reads the bytes between two indexes. If they are no JSON, it gives up the document and returns false. */
    boolean scan(byte[] bytes, int from, int to, boolean endsLine) throws IOException {
        cursor.reset(bytes, from, to);
        boolean isJson = true;
        while (isJson && !cursor.atEnd()) {
            if (inString) {
                scanString();
            } else {
                isJson = scanOutsideString();
            }
        }
        isJson = isJson && (!endsLine || (!inString && endLiteral()));
        if (!isJson) {
            abandonDocument();
        }
        return isJson;
    }

    /** Ends a document that has been cut off, whose last record gives what it has. */
    void abandonDocument() throws IOException {
        if (inString) {
            fields.string(Escapes.resolve(string.toString(UTF_8)));
        }
        fields.abandon(inString);
        inString = false;
        afterBackslash = false;
        literal.setLength(0);
    }

    private boolean scanOutsideString() throws IOException {
        int next = cursor.peek();
        cursor.skip(1);
        if (" \t,:\"{}[]".indexOf(next) < 0) {
            literal.append((char) next);
            return literal.length() < LITERAL_CHARS;
        }
        if (!endLiteral()) {
            return false;
        }
        return switch (next) {
            case '{', '[' -> fields.open(next == '[');
            case '}', ']' -> fields.close(next == ']');
            case '"' -> {
                string.reset();
                inString = isInDocument();
                yield inString;
            }
            default -> true;
        };
    }

    private boolean endLiteral() throws IOException {
        if (literal.isEmpty()) {
            return true;
        }
        String text = literal.toString();
        literal.setLength(0);
        return LITERAL.matcher(text).matches() && fields.literal(text);
    }

    private void scanString() throws IOException {
        int from = cursor.position();
        cursor.skip(afterBackslash ? 1 : 0);
        int special = cursor.indexOfEither('"', '\\');
        cursor.moveTo(special < 0 ? cursor.end() : special);
        afterBackslash = cursor.take('\\');
        string.write(cursor.bytes(), from, Math.min(cursor.position() - from, STRING_BYTES - string.size()));
        if (!afterBackslash && cursor.take('"')) {
            inString = false;
            fields.string(Escapes.resolve(string.toString(UTF_8)));
        }
    }
}
