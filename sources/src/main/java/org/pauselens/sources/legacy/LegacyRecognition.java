package org.pauselens.sources.legacy;

import org.pauselens.sources.legacy.model.BracketLabel;
import org.pauselens.sources.legacy.model.RecordStamps;
import org.pauselens.sources.legacy.run.LegacyJvmFacts;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;

/** Decides from a single line whether a log is a legacy one. */
final class LegacyRecognition {
    private static final Token SECS = Token.of(" secs]");
    private static final Token MILLIS = Token.of(" ms]");
    private static final Token FLAG = Token.of(" -XX:");

    private LegacyRecognition() {}

    static boolean isCertain(Line line) {
        ByteCursor cursor = new ByteCursor().reset(line);
        RecordStamps stamps = new RecordStamps();
        stamps.readAll(cursor);
        cursor.skipSpaces();
        if (cursor.startsWith(SentenceReader.STOPPED) || cursor.startsWith(SentenceReader.RUNNING)) {
            return stamps.hasTime(); // JDK 9 to 12 write the same words, after decorators or none.
        }
        if (cursor.take(LegacyJvmFacts.FLAGS)) {
            return cursor.startsWith(FLAG);
        }
        if (LegacyJvmFacts.collectorOfHeapLine(cursor) != null) {
            return true;
        }
        int first = cursor.position();
        boolean timed = cursor.contains(SECS) || cursor.contains(MILLIS);
        while (cursor.skipPast('[')) {
            boolean leads = cursor.position() == first + 1;
            if (opensARecord(cursor, timed, leads, leads && stamps.hasTime())) {
                return true;
            }
        }
        return false;
    }

    private static boolean opensARecord(ByteCursor cursor, boolean timed, boolean leads, boolean stamped) {
        BracketLabel label = BracketLabel.at(cursor);
        return switch (label.role()) {
            case CONCURRENT, CMS_INITIAL_MARK, CMS_REMARK -> true;
            case YOUNG, OLD -> timed && (!label.timed() || OpeningBracket.untimedLeafEnd(cursor) < 0);
            case SHENANDOAH_CONCURRENT -> stamped && OpeningBracket.untimedLeafEnd(cursor) < 0;
            default ->
                label.role().isPause()
                        && (timed || leads)
                        && OpeningBracket.untimedLeafEnd(cursor) < 0
                        && (stamped || OpeningBracket.continuesAsAPause(cursor, label));
        };
    }
}
