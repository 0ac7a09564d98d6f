package org.pauselens.sources.log;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.lines.InputWarning;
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
    private static final Token FREED = Token.of(" freed ");
    private static final Token[] ANDROID = {
        Token.of(" AllocSpace "), Token.of("dalvikvm"), Token.of("GC_CONCURRENT"), Token.of("GC_FOR_")
    };

    /** Zing begins its log with headings, and some of its lines could pass for those of a legacy log. */
    private static final int ZING_HEADING_LINES = 40;

    private static final Token[] ZING = {
        Token.of("[GCH"), Token.of("[GPGC"), Token.of("[Zing"), Token.of("[SYSINFO"), Token.of("Zing 64-Bit")
    };

    private final ByteCursor cursor = new ByteCursor();
    private @Nullable String jvm;
    private boolean sawText;
    private int lines;
    private boolean isZing;
    private long linesBeforeXml = -1;

    ForeignLogs(LineSink next) {
        super(next);
    }

    @Override
    public void accept(Line line) throws IOException {
        if (lines < WATCHED_LINES) {
            inspect(line);
        }
        if (!isZing) {
            next.accept(line);
        }
    }

    private void inspect(Line line) throws IOException {
        cursor.reset(line).skipSpaces();
        sawText |= !cursor.atEnd();
        lines += sawText ? 1 : 0;
        if (cursor.contains(JROCKIT)) {
            jvm = "JRockit";
        }
        if (cursor.contains(FREED) && containsAny(ANDROID)) {
            jvm = "Android (ART or Dalvik)";
        }
        if (lines <= ZING_HEADING_LINES && !isZing && containsAny(ZING)) {
            jvm = "Azul Zing (Azul Platform Prime)";
            isZing = true;
            next.warn(new InputWarning(
                    "from line " + line.number() + " on it is a log of Azul Zing, which is left out", true));
        }
        if (linesBeforeXml < 0 && cursor.indexOf('<') >= 0 && containsAny(OPEN_J9)) {
            jvm = "OpenJ9 (IBM J9)";
            linesBeforeXml = lines > 1 && line.number() <= WATCHED_LINES ? line.number() - 1 : 0;
        }
    }

    private boolean containsAny(Token[] tokens) {
        for (Token token : tokens) {
            if (cursor.contains(token)) {
                return true;
            }
        }
        return false;
    }

    /** How many lines of other text stand before a log of OpenJ9; 0 unless there are both. */
    int linesBeforeXml() {
        return (int) Math.max(0, linesBeforeXml);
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
