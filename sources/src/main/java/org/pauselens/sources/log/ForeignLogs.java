package org.pauselens.sources.log;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.lines.LineFilter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;

/** Watches an input's first lines, to say what it is if it turns out to be no HotSpot log. */
final class ForeignLogs extends LineFilter {
    private static final int WATCHED_LINES = 1000;
    private static final Token[] OPEN_J9 = {
        Token.of("<verbosegc"), Token.of("<exclusive-start "), Token.of("<gc-start "), Token.of("<af type=")
    };
    private static final Token JROCKIT = Token.of("[memory ]");

    private final ByteCursor cursor = new ByteCursor();
    private @Nullable String jvm;
    private boolean sawText;
    private int lines;

    ForeignLogs(LineSink next) {
        super(next);
    }

    @Override
    public void accept(Line line) throws IOException {
        if (lines < WATCHED_LINES) {
            inspect(line);
        }
        next.accept(line);
    }

    private void inspect(Line line) {
        cursor.reset(line).skipSpaces();
        sawText |= !cursor.atEnd();
        lines += sawText ? 1 : 0;
        if (cursor.contains(JROCKIT)) {
            jvm = "JRockit";
        }
        for (Token element : OPEN_J9) {
            if (cursor.contains(element)) {
                jvm = "OpenJ9 (IBM J9)";
            }
        }
    }

    /** The other JVM whose log it is, if it is one. */
    @Nullable
    String jvm() {
        return jvm;
    }

    boolean sawText() {
        return sawText;
    }
}
