package org.pauselens.sources.legacy;

import org.pauselens.api.event.Names;
import org.pauselens.sources.legacy.model.Bracket;
import org.pauselens.sources.legacy.model.BracketRole;
import org.pauselens.sources.legacy.model.PauseRecord;
import org.pauselens.sources.legacy.model.SpaceSizes;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.Token;

/** The words in parentheses inside a pause: its cause, G1's kind of collection, and what went wrong. */
final class NoteReader {
    private static final Token DASHES = Token.of("--");
    private static final Token PARALLEL_YOUNG = Token.of("[PSYoungGen");
    private static final Token YOUNG = Token.of("(young)");
    private static final Token MIXED = Token.of("(mixed)");
    private static final Token PARTIAL = Token.of("(partial)");
    private static final Token INITIAL_MARK = Token.of("(initial-mark)");
    private static final Token EXHAUSTED = Token.of("(to-space exhausted)");
    private static final Token OVERFLOW = Token.of("(to-space overflow)");
    private static final Token PROMOTION_FAILED = Token.of("(promotion failed)");
    private static final Token MODE_FAILURE = Token.of("(concurrent mode failure)");
    private static final Token MODE_INTERRUPTED = Token.of("(concurrent mode interrupted)");

    private NoteReader() {}

    /** Reads the cause, if one follows the pause's label. */
    static void readTitle(ByteCursor cursor, NameTable names, PauseRecord record) {
        if (cursor.take(DASHES)) {
            markFailure(record);
        }
        cursor.skipSpaces();
        if (cursor.peek() != '(' || read(cursor, record) || hasOptionsInPlaceOfACause(record.root)) {
            return;
        }
        int start = cursor.position() + 1;
        int depth = 1;
        int end = Math.min(cursor.end(), start + ParserLimits.NAME_BYTES);
        for (int i = start, next; i < end && (next = cursor.at(i)) != '['; i++) {
            if (next == '(') {
                depth++;
            } else if (next == ')' && --depth == 0) {
                record.cause = names.name(cursor, start, i);
                cursor.moveTo(i + 1);
                return;
            }
        }
    }

    /** Such as Shenandoah's {@code Pause Init Mark (unload classes)}. */
    private static boolean hasOptionsInPlaceOfACause(Bracket root) {
        return root.role() == BracketRole.SHENANDOAH_PAUSE
                && (root.name.startsWith("Pause Init") || root.name.startsWith("Pause Final"));
    }

    /** Steps over a note if a known one comes next. */
    static boolean read(ByteCursor cursor, PauseRecord record) {
        if (cursor.at(cursor.position() + 1) < 'a') {
            return false; // Causes begin with a capital.
        } else if (cursor.take(YOUNG)) {
            return true;
        } else if (cursor.take(MIXED) || cursor.take(PARTIAL)) {
            record.g1Kind = Names.Kind.YOUNG_MIXED;
        } else if (cursor.take(INITIAL_MARK)) {
            record.g1Kind = Names.Kind.YOUNG_CONCURRENT_START;
        } else if (cursor.take(EXHAUSTED) || cursor.take(OVERFLOW)) {
            record.mark(Names.Mark.EVACUATION_FAILURE);
        } else if (cursor.take(PROMOTION_FAILED)) {
            record.mark(Names.Mark.PROMOTION_FAILED);
        } else if (cursor.take(MODE_FAILURE)) {
            record.mark(Names.Mark.CONCURRENT_MODE_FAILURE);
        } else if (cursor.take(MODE_INTERRUPTED)) {
            record.mark(Names.Mark.CONCURRENT_MODE_INTERRUPTED);
        } else {
            return false;
        }
        return true;
    }

    /** Steps over dashes. Two before the sizes are all that Parallel, and G1 without details, say of a failure. */
    static void readDashes(ByteCursor cursor, PauseRecord record, boolean inTitleLine) {
        int start = cursor.position();
        while (cursor.peek() == '-') {
            cursor.skip(1);
        }
        if (cursor.position() - start == DASHES.length()) {
            cursor.skipSpaces();
            int next = cursor.position();
            if (cursor.startsWith(PARALLEL_YOUNG)
                    || (inTitleLine && cursor.atEnd())
                    || SpaceSizes.read(cursor) != null) {
                markFailure(record);
            }
            cursor.moveTo(next);
        }
    }

    private static void markFailure(PauseRecord record) {
        boolean g1 = record.root.role() == BracketRole.G1_EVACUATION;
        record.mark(g1 ? Names.Mark.EVACUATION_FAILURE : Names.Mark.PROMOTION_FAILED);
    }
}
