package org.pauselens.sources.log.syntax;

import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.DateReader;
import org.pauselens.sources.text.HeapPrintout;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;
import org.pauselens.sources.text.Token;

/** Tells whether a line of the JVM's begins at a given place, as opposed to a wrapper's prefix or the program's text. */
public final class LineStart {
    /** Many places in a line are tried, so each try is short. */
    private static final int LOOK_AHEAD_BYTES = 512;

    private static final int DECORATORS = 12;
    private static final int DECORATOR_BYTES = 256;
    private static final Token GC_ID = Token.of("GC(");
    private static final Token GC_TAG = Token.of("gc");
    private static final Token SAFEPOINT_TAG = Token.of("safepoint");
    private static final Token STAMP_END = Token.of(": ");
    private static final Token STOPPED = Token.of("Total time for which application threads");
    private static final Token APPLICATION_TIME = Token.of("Application time: ");
    private static final Token LOGGER_NAME = Token.of("[GC]");
    private static final Token[] LEVELS = {Token.of("info"), Token.of("debug"), Token.of("trace"), Token.of("warning")};
    private static final Token JRE = Token.of(" JRE (");
    private static final Token[] VM_NAMES = {Token.of("OpenJDK "), Token.of("Java HotSpot(TM) ")};
    private static final Token[] UNDECORATED = {Token.of("Using "), Token.of("Safepoint \"")};
    private static final Token[] RECORDS = {
        Token.of("[GC"),
        Token.of("[Full GC"),
        Token.of("[CMS"),
        Token.of("[ParNew"),
        Token.of("[Pause "),
        Token.of("[Concurrent "),
        Token.of("CommandLine flags: -")
    };

    private final ByteCursor cursor = new ByteCursor();
    private final DateReader dates = new DateReader();
    private final Line rest = new Line();
    private long firstNumber;
    private int numbers;
    private boolean ambiguous;

    /** The format of the line that begins at the index, if one does. */
    @Nullable
    LogFormat at(Line line, int index) {
        int end = Math.min(line.end(), index + LOOK_AHEAD_BYTES);
        cursor.reset(line.bytes(), index, end);
        rest.set(line.bytes(), index, end, line.number());
        numbers = 0;
        ambiguous = false;
        int first = cursor.peek();
        if (first == '[' && takeDecorators()) {
            return LogFormat.UNIFIED;
        }
        numbers = 0;
        cursor.moveTo(index);
        if (atGcId() || (cursor.startsWithAny(UNDECORATED) && Grammar.recognises(LogFormat.UNIFIED, rest))) {
            return LogFormat.UNIFIED;
        }
        return atLegacyLine() ? LogFormat.LEGACY : null;
    }

    /** Whether the last line found is one that a unified log without decorators has too. */
    public boolean wasAmbiguous() {
        return ambiguous;
    }

    /** Whether the last line found says more than a program's own line about collections might. */
    public boolean wasCertain(LogFormat format) {
        return Grammar.recognises(format, rest);
    }

    /** How many of the last line's decorators were plain numbers: its process id, its thread id or both. */
    public int numbers() {
        return numbers;
    }

    public long firstNumber() {
        return firstNumber;
    }

    private boolean takeDecorators() {
        boolean telling = false;
        boolean dated = false;
        boolean levelled = false;
        for (int count = 0; count < DECORATORS && cursor.take('['); count++) {
            int from = cursor.position();
            int lineEnd = cursor.end();
            cursor.endAt(Math.min(lineEnd, from + DECORATOR_BYTES));
            int close = cursor.indexOfEither(']', '[');
            if (close < 0 || cursor.at(close) != ']') {
                cursor.endAt(lineEnd);
                return false;
            }
            cursor.endAt(close);
            cursor.trimEnd();
            dated |= DateReader.isAtDate(cursor) && dates.read(cursor) != ByteCursor.NONE && cursor.atEnd();
            cursor.moveTo(from);
            levelled |= cursor.startsWithAny(LEVELS);
            telling |= isTimeOrTags();
            cursor.endAt(lineEnd);
            cursor.moveTo(close + 1);
        }
        if (!cursor.atEnd() && !cursor.take(' ')) {
            return false;
        }
        // A date alone may be a wrapper's, if the JVM's own stamps follow.
        return telling
                || ((levelled || numbers > 0) && atGcId())
                || (dated && cursor.peek() != '[' && !ByteCursor.isDigit(cursor.peek()));
    }

    private boolean isTimeOrTags() {
        int from = cursor.position();
        long number = cursor.integer();
        if (number == ByteCursor.NONE) {
            return (cursor.take(GC_TAG) || cursor.take(SAFEPOINT_TAG)) && (cursor.atEnd() || cursor.peek() == ',');
        }
        if (cursor.atEnd()) {
            firstNumber = numbers++ == 0 ? number : firstNumber;
            return false;
        }
        if (!cursor.take('m') && !cursor.take('n')) {
            cursor.moveTo(from);
            cursor.decimal(1);
        }
        return cursor.take('s') && cursor.atEnd();
    }

    private boolean atGcId() {
        int from = cursor.position();
        boolean found = cursor.take(GC_ID) && cursor.integer() != ByteCursor.NONE && cursor.take(')');
        cursor.moveTo(from);
        return found;
    }

    private boolean atLegacyLine() {
        if (Grammar.isAtEarlyImageLine(cursor)) {
            return true;
        }
        boolean stamped = false;
        for (int stamps = 0; stamps < 8 && takeStamp(); stamps++) {
            stamped = true;
        }

        if (cursor.startsWith(STOPPED) || cursor.startsWith(APPLICATION_TIME)) {
            ambiguous = !stamped;
            return true;
        }
        if (stamped) {
            return HeapPrintout.opensBraces(cursor)
                    || (cursor.peek() == '[' && Character.isUpperCase(cursor.at(cursor.position() + 1)));
        }
        // Programs have threads and loggers with such names too.
        return (cursor.startsWithAny(RECORDS)
                        && !cursor.startsWith(LOGGER_NAME)
                        && Grammar.recognises(LogFormat.LEGACY, rest))
                || HeapPrintout.opensBraces(cursor)
                || (cursor.startsWithAny(VM_NAMES) && cursor.contains(JRE));
    }

    /** Steps over a date, an uptime or a {@code #12} id, with its colon. */
    private boolean takeStamp() {
        int from = cursor.position();
        boolean found;
        if (DateReader.isAtDate(cursor)) {
            found = dates.read(cursor) != ByteCursor.NONE;
        } else if (cursor.take('#')) {
            found = cursor.integer() != ByteCursor.NONE;
        } else {
            found = cursor.integer() != ByteCursor.NONE && cursor.atFraction();
            cursor.skip(1);
            found &= cursor.integer() != ByteCursor.NONE;
        }
        if (found && cursor.take(STAMP_END)) {
            return true;
        }
        cursor.moveTo(from);
        return false;
    }
}
