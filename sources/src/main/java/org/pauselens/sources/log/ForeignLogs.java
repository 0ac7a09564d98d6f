package org.pauselens.sources.log;

import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;

/** Watches input in which no HotSpot line has been found, to say what it is instead. */
final class ForeignLogs {
    /** The refusal of a file with nothing in it, which a rotated set may well hold. */
    static final String BLANK = "no HotSpot GC data found: it is blank";

    private static final Token[] OPEN_J9 = {
        Token.of("<verbosegc"), Token.of("<exclusive-start "), Token.of("<gc-start "), Token.of("<af type=")
    };
    private static final Token JROCKIT = Token.of("[memory ]");

    private final ByteCursor cursor = new ByteCursor();
    private @Nullable String jvm;
    private boolean sawText;

    void inspect(Line line) {
        cursor.reset(line).skipSpaces();
        sawText |= !cursor.atEnd();
        if (cursor.contains(JROCKIT)) {
            jvm = "JRockit";
        }
        for (Token element : OPEN_J9) {
            if (cursor.contains(element)) {
                jvm = "OpenJ9 (IBM J9)";
            }
        }
    }

    String refusal(boolean binary, boolean sawLongPrefix) {
        if (jvm != null) {
            return "a GC log of " + jvm + "; only HotSpot's logs can be read";
        }
        if (binary) {
            return "not a HotSpot GC log: it is binary data, or UTF-16 without a byte-order mark";
        }
        if (sawLongPrefix) {
            return "more than " + LogLimits.PREFIX_BYTES
                    + " bytes stand before the JVM's part of its lines, which is the limit; cut them off";
        }
        return sawText
                ? "no HotSpot GC data found; a JVM writes it with -Xlog:gc*, or up to JDK 8 with -XX:+PrintGCDetails"
                : BLANK;
    }
}
