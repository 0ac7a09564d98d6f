package org.pauselens.sources.legacy;

import org.pauselens.sources.legacy.model.BracketLabel;
import org.pauselens.sources.legacy.model.BracketRole;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.Token;

/** Tells the JVM's opening brackets from others that begin with the same words. */
final class OpeningBracket {
    /** Reports that flags write straight after {@code [GC}. */
    private static final Token[] REPORTS = {
        Token.of("AdaptiveSize"), Token.of("PSAdaptiveSize"), Token.of("TLAB"), Token.of("Before GC"),
        Token.of("Desired survivor"), Token.of("Heap before"), Token.of("avg_"), Token.of("CMS: ")
    };

    private static final Token[] TIMED_ENDINGS = {
        Token.of(" secs"), Token.of(" sec"), Token.of(" ms"), Token.of(", start")
    };

    private OpeningBracket() {}

    /**
     * The index of the bracket that closes the one just opened, if nothing nests in it and it has no duration; else -1.
     * Such a bracket is no pause or phase, whatever its label: {@code [GC monitor]}, {@code [Unloading class C]}.
     */
    static int untimedLeafEnd(ByteCursor cursor) {
        int next = cursor.indexOfEither('[', ']');
        if (next < 0 || cursor.at(next) == '[') {
            return -1;
        }
        int end = cursor.end();
        cursor.endAt(next);
        boolean timed = false;
        for (int i = 0; i < TIMED_ENDINGS.length && !timed; i++) {
            timed = cursor.endsWith(TIMED_ENDINGS[i]);
        }
        cursor.endAt(end);
        return timed ? -1 : next;
    }

    /** Whether what follows the pause's label, which comes next, is something that a JVM writes there. */
    static boolean continuesAsAPause(ByteCursor cursor, BracketLabel label) {
        if (label.role() == BracketRole.SHENANDOAH_PAUSE) {
            return true;
        }
        int start = cursor.position();
        cursor.skip(label.token().length());
        cursor.skipSpaces();
        int next = cursor.peek();
        boolean plausible = next < 0 || ByteCursor.isDigit(next) || "([{,#".indexOf(next) >= 0;
        plausible |= next == '-' && cursor.at(cursor.position() + 1) == '-';
        for (int i = 0; i < REPORTS.length && !plausible; i++) {
            plausible = cursor.startsWith(REPORTS[i]);
        }
        cursor.moveTo(start);
        return plausible;
    }

    /** The end of the name that comes next: before its figures, its notes or whatever another writer put after it. */
    static int nameEnd(ByteCursor cursor, boolean withParentheses) {
        int end = cursor.position();
        for (int i = end, limit = i + ParserLimits.NAME_BYTES; i < limit; i++) {
            int next = cursor.at(i);
            if (next < 'A' ? endsName(next, withParentheses) : next == '[' || next == ']' || next == '{') {
                break;
            }
            if (next == ')') {
                return i + 1;
            }
            end = next == ' ' ? end : i + 1;
        }
        return end;
    }

    private static boolean endsName(int next, boolean withParentheses) {
        return next < 0
                || ByteCursor.isDigit(next)
                || next == ','
                || next == ':'
                || next == '#'
                || (next == '(' && !withParentheses);
    }
}
