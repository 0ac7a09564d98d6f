package org.pauselens.sources.unified.syntax;

import static org.pauselens.sources.text.ByteCursor.NONE;

import java.time.ZoneOffset;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.DateReader;
import org.pauselens.sources.text.RememberedBytes;
import org.pauselens.sources.text.Token;

/**
 * What stands before a line's message: the bracketed decorators, then {@code GC(n)}. Any of them may be missing, so each
 * is known by its content. They come in a fixed order: clocks, host name, process id, thread id, level, tags.
 */
public final class Decorators {
    /** What the tags say about the line. */
    public enum Topic {
        UNTAGGED,
        PHASES,
        GC,
        SAFEPOINT,
        FOREIGN
    }

    /** No JVM has been up this long, and none wrote a unified log before 2001. */
    private static final long LEAST_EPOCH_MILLIS = 1_000_000_000_000L;

    private static final Token GC_ID = Token.of("GC(");
    private static final Token GC = Token.of("gc");
    private static final Token PHASES = Token.of(",phases");
    private static final Token SAFEPOINT = Token.of("safepoint");
    private static final Token INFO = Token.of("info");
    private static final Token DEBUG = Token.of("debug");
    private static final Token TRACE = Token.of("trace");
    private static final Token WARNING = Token.of("warning");
    private static final Token ERROR = Token.of("error");

    private final DateReader dates = new DateReader();
    private final RememberedBytes previous = new RememberedBytes();

    public long uptimeNanos;
    public long epochNanos;
    public ZoneOffset offset = ZoneOffset.UTC;
    public boolean isOffsetKnown = true;
    /** A lone {@code [123ns]}, which may be uptime or {@code System.nanoTime()}. */
    public long tickNanos;

    public long pid;
    public long gcId;
    public boolean hasLevel;
    public boolean isWarning;
    public Topic topic = Topic.UNTAGGED;
    /** The same for lines with the same kinds of decorator; 0 for none. */
    public int layout;
    /** The index from which lines about one topic and one collection begin alike. */
    public int topicStart;

    private long lastNumber;
    private int previousLength;
    private int previousTopicOffset;
    private int numbersLength;
    private int numbersLayout;

    /** Reads them, and leaves the cursor at the message. What is as on the line before is not read again. */
    public void read(ByteCursor cursor) {
        int start = cursor.position();
        int same = previous.mismatch(cursor);
        if (previousLength > 0 && (same < 0 || same == previousLength)) {
            cursor.skip(previousLength);
        } else {
            if (numbersLength == 0 || same < numbersLength) {
                forgetNumbers();
            }
            readBrackets(cursor);
            previousLength = layout != 0 && cursor.take(' ') ? cursor.position() - start : 0;
            previous.remember(cursor, start, cursor.position());
        }
        topicStart = start + previousTopicOffset;
        gcId = readGcId(cursor);
    }

    private void forgetNumbers() {
        uptimeNanos = NONE;
        epochNanos = NONE;
        tickNanos = NONE;
        lastNumber = -1;
        pid = -1;
        numbersLength = 0;
        numbersLayout = 0;
    }

    private void readBrackets(ByteCursor cursor) {
        int start = cursor.position();
        hasLevel = false;
        isWarning = false;
        topic = Topic.UNTAGGED;
        layout = numbersLayout;
        previousTopicOffset = Math.max(0, numbersLength - 1);
        cursor.skip(numbersLength);
        while (cursor.peek() == '[') {
            int open = cursor.position();
            cursor.skip(1);
            // A number after the level or the tags is part of the message.
            boolean isNumber = ByteCursor.isDigit(cursor.peek()) && !hasLevel && topic == Topic.UNTAGGED;
            int kind = isNumber ? readNumber(cursor) : readWord(cursor);
            if (!cursor.take(']') && !cursor.skipPast(']')) {
                cursor.moveTo(open);
                numbersLength = 0;
                return;
            }
            layout = 31 * layout + kind;
            previousTopicOffset = (topic == Topic.UNTAGGED ? cursor.position() - 1 : open) - start;
            if (isNumber) {
                numbersLength = cursor.position() - start;
                numbersLayout = layout;
            }
        }
    }

    public boolean hasClock() {
        return uptimeNanos != NONE || epochNanos != NONE || tickNanos != NONE;
    }

    public boolean isAboutGc() {
        return topic == Topic.GC || topic == Topic.PHASES;
    }

    /** Steps over {@code GC(n)} and the space after it, and returns the number; or stays and returns -1. */
    static long readGcId(ByteCursor cursor) {
        int start = cursor.position();
        long id = cursor.take(GC_ID) ? cursor.integer() : NONE;
        if (id != NONE && cursor.take(')') && (cursor.take(' ') || cursor.atEnd())) {
            return id;
        }
        cursor.moveTo(start);
        return -1;
    }

    /** Whether what is left after the decorators is an unfinished decorator or GC id. */
    public static boolean isCutShort(ByteCursor cursor) {
        return cursor.peek() == '[' || (cursor.startsWith(GC_ID) && cursor.indexOf(')') < 0);
    }

    /** Where the decorators begin in a line that has other output before them and a GC id after them; or -1. */
    public static int findAfterOtherOutput(ByteCursor cursor) {
        int lineStart = cursor.position();
        int id = cursor.indexOf(GC_ID);
        int start = id - 1;
        if (start <= lineStart || cursor.at(start) != ' ' || cursor.at(start - 1) != ']') {
            cursor.skipSpaces();
            return id > lineStart && cursor.position() == id ? id : -1;
        }
        int lineEnd = cursor.end();
        while (start > lineStart && cursor.at(start - 1) == ']') {
            cursor.endAt(start);
            start = cursor.lastIndexOf('[');
        }
        cursor.endAt(lineEnd);
        return start;
    }

    private int readNumber(ByteCursor cursor) {
        long date = dates.read(cursor);
        if (date != NONE) {
            if (epochNanos == NONE) { // The local time comes before UTC.
                epochNanos = date;
                offset = dates.offset();
                isOffsetKnown = dates.isOffsetKnown();
            }
            return 'T';
        }
        int start = cursor.position();
        long number = cursor.integer();
        if (cursor.atFraction()) {
            cursor.moveTo(start);
            number = cursor.decimal(ByteCursor.NANOS_PER_SECOND);
            if (number == NONE || !cursor.take('s') || !atClose(cursor)) {
                return 'h';
            }
            uptimeNanos = number;
            return 's';
        }
        return number == NONE ? 'h' : readUnit(cursor, number);
    }

    private int readUnit(ByteCursor cursor, long number) {
        if (atClose(cursor)) {
            pid = lastNumber; // One number alone may be the thread's.
            lastNumber = number;
            return 'p';
        }
        int unit = cursor.peek();
        cursor.skip(1);
        if (!cursor.take('s') || !atClose(cursor)) {
            return 'h';
        }
        if (unit == 'n' && tickNanos == NONE) {
            tickNanos = number;
        } else if (unit == 'n') {
            uptimeNanos = number;
        } else if (unit == 'm' && number < LEAST_EPOCH_MILLIS) {
            uptimeNanos = uptimeNanos == NONE ? number * ByteCursor.NANOS_PER_MILLI : uptimeNanos;
        } else if (unit == 'm' && epochNanos == NONE && number < Long.MAX_VALUE / ByteCursor.NANOS_PER_MILLI) {
            epochNanos = number * ByteCursor.NANOS_PER_MILLI;
            offset = ZoneOffset.UTC;
            isOffsetKnown = true;
        }
        return unit;
    }

    private int readWord(ByteCursor cursor) {
        if (takeWord(cursor, GC)) {
            topic = cursor.take(PHASES) ? Topic.PHASES : Topic.GC;
            return 't';
        }
        if (!hasLevel && readLevel(cursor)) {
            hasLevel = true;
            return 'l';
        }
        if (takeWord(cursor, SAFEPOINT)) {
            topic = Topic.SAFEPOINT;
            return 't';
        }
        if (hasLevel || cursor.at(Math.max(0, cursor.indexOfEither(',', ']'))) == ',') {
            topic = Topic.FOREIGN;
            return 't';
        }
        return 'h'; // A host name, or one tag that means nothing here.
    }

    private boolean readLevel(ByteCursor cursor) {
        if (takeWord(cursor, INFO) || takeWord(cursor, DEBUG) || takeWord(cursor, TRACE)) {
            return true;
        }
        isWarning = takeWord(cursor, WARNING) || takeWord(cursor, ERROR);
        return isWarning;
    }

    private static boolean takeWord(ByteCursor cursor, Token word) {
        if (!cursor.startsWith(word)) {
            return false;
        }
        int after = cursor.at(cursor.position() + word.length());
        return (after == ']' || after == ' ' || after == ',') && cursor.take(word);
    }

    private static boolean atClose(ByteCursor cursor) {
        return cursor.peek() == ']' || cursor.peek() == ' ';
    }
}
