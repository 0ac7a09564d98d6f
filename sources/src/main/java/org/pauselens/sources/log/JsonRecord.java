package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.ZoneOffset;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;

/** Takes the text and the time out of a log collector's one-line JSON object: Docker's, journald's and their like. */
final class JsonRecord {
    private static final Set<String> TEXT_KEYS = Set.of("log", "message", "MESSAGE", "msg", "textPayload", "line");
    private static final Set<String> TIME_KEYS = Set.of("time", "timestamp", "@timestamp");
    private static final String JOURNAL_TIME_KEY = "__REALTIME_TIMESTAMP";
    private static final int KEY_BYTES = 32;

    private final ByteCursor cursor = new ByteCursor();
    private byte[] record = {};
    private byte[] text = {};
    private int length;
    private boolean textWhole;
    private boolean dockers;
    private boolean standardError;
    private int timeFrom;
    private int timeTo;
    private long journalMicros;

    /** Reads a line, and returns whether it was such an object. One that is cut off gives the text that it has. */
    boolean read(Line line) {
        record = line.bytes();
        cursor.reset(line);
        length = -1;
        standardError = false;
        timeFrom = 0;
        timeTo = 0;
        journalMicros = ByteCursor.NONE;
        // Each string is followed by a colon or not, which tells keys from values at any depth.
        while (cursor.skipPast('"')) {
            int keyFrom = cursor.position();
            int keyTo = skipString();
            cursor.skipSpaces();
            if (cursor.take(':')) {
                cursor.skipSpaces();
                if (cursor.take('"')) {
                    readValue(cursor.text(keyFrom, Math.min(keyTo, keyFrom + KEY_BYTES)));
                }
            }
        }
        return length >= 0;
    }

    byte[] text() {
        return text;
    }

    int length() {
        return length;
    }

    boolean isTextWhole() {
        return textWhole;
    }

    boolean isDockers() {
        return dockers;
    }

    boolean isStandardError() {
        return standardError;
    }

    @Nullable
    Timestamp time(WrapperClock clock) {
        return journalMicros >= 0 && journalMicros < Long.MAX_VALUE / 1000
                ? Timestamp.ofEpoch(journalMicros * 1000, ZoneOffset.UTC)
                : clock.find(record, timeFrom, timeTo);
    }

    private void readValue(String key) {
        int from = cursor.position();
        if (key.equals(JOURNAL_TIME_KEY)) {
            journalMicros = cursor.integer();
        }
        int to = skipString();
        if (length < 0 && TEXT_KEYS.contains(key)) {
            dockers = key.equals("log");
            textWhole = to < cursor.end();
            unescape(from, to);
        } else if (TIME_KEYS.contains(key)) {
            timeFrom = from;
            timeTo = to;
        } else if (key.equals("stream")) {
            standardError = cursor.text(from, to).equals("stderr");
        }
    }

    /** Moves past the closing quote and returns its index, or the end if there is none. */
    private int skipString() {
        int index = cursor.indexOfEither('"', '\\');
        while (index >= 0 && cursor.at(index) == '\\') {
            cursor.moveTo(index);
            cursor.skip(2);
            index = cursor.indexOfEither('"', '\\');
        }
        cursor.moveTo(index < 0 ? cursor.end() : index + 1);
        return index < 0 ? cursor.end() : index;
    }

    private void unescape(int from, int to) {
        if (text.length < to - from) {
            text = new byte[2 * (to - from)];
        }
        length = 0;
        int i = from;
        while (i < to) {
            byte value = record[i++];
            if (value != '\\' || i == to) {
                text[length++] = value;
            } else if (record[i] == 'u' && i + 5 <= to) {
                int code = 0;
                for (int digit = 1; digit <= 4; digit++) {
                    code = code << 4 | Math.max(0, Character.digit(record[i + digit], 16));
                }
                byte[] encoded = String.valueOf((char) code).getBytes(UTF_8);
                System.arraycopy(encoded, 0, text, length, encoded.length);
                length += encoded.length;
                i += 5;
            } else {
                int named = "nrtbf".indexOf(record[i]);
                text[length++] = named < 0 ? record[i] : (byte) "\n\r\t\b\f".charAt(named);
                i++;
            }
        }
    }
}
