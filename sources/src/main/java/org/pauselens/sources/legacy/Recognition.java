package org.pauselens.sources.legacy;

import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;

/** Decides from a single line whether a log is a legacy one. */
final class Recognition {
    private static final Token SECS = Token.of(" secs]");
    private static final Token MILLIS = Token.of(" ms]");
    private static final Token FLAG = Token.of(" -XX:");

    private Recognition() {}

    static boolean isCertain(Line line) {
        ByteCursor cursor = new ByteCursor().reset(line);
        Prefix prefix = new Prefix();
        prefix.readAll(cursor);
        cursor.skipSpaces();
        if (cursor.startsWith(Sentences.STOPPED) || cursor.startsWith(Sentences.RUNNING)) {
            return prefix.hasTime(); // JDK 9 to 12 write the same words, after decorators or none.
        }
        if (cursor.take(JvmFacts.FLAGS)) {
            return cursor.startsWith(FLAG);
        }
        if (JvmFacts.collectorOfHeapLine(cursor) != null) {
            return true;
        }
        int first = cursor.position();
        boolean timed = cursor.contains(SECS) || cursor.contains(MILLIS);
        while (cursor.skipPast('[')) {
            boolean leads = cursor.position() == first + 1;
            if (opensARecord(cursor, timed, leads, leads && prefix.hasTime())) {
                return true;
            }
        }
        return false;
    }

    private static boolean opensARecord(ByteCursor cursor, boolean timed, boolean leads, boolean stamped) {
        Label label = Label.at(cursor);
        return switch (label.role()) {
            case CONCURRENT, CMS_INITIAL_MARK, CMS_REMARK -> true;
            case YOUNG, OLD -> timed && (!label.timed() || Opening.untimedLeafEnd(cursor) < 0);
            case SHENANDOAH_CONCURRENT -> stamped && Opening.untimedLeafEnd(cursor) < 0;
            default ->
                label.role().isPause()
                        && (timed || leads)
                        && Opening.untimedLeafEnd(cursor) < 0
                        && (stamped || Opening.continuesAsAPause(cursor, label));
        };
    }
}
