package org.pauselens.sources.legacy.g1;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.Token;

/**
 * What stands before the figures in one of a G1 pause's rows.
 *
 * @param level how deep it is indented, or 0 if it is not
 * @param holdsMoments whether its figures are times of the clock
 * @param sumsItsSiblings whether its time is theirs over again
 */
record G1Heading(int level, String name, boolean inMillis, boolean holdsMoments, boolean sumsItsSiblings) {
    static final int INDENT = 3;

    private static final Token IN_MILLIS = Token.of(" (ms)");

    /** Steps from the bracket over the colon and the space after it, if there is a heading. So many spaces stand before it. */
    static @Nullable G1Heading read(ByteCursor cursor, int indent, NameTable names) {
        int start = cursor.position() + 1;
        cursor.moveTo(start);
        int colon = cursor.indexOfEither(':', '[');
        if (colon <= start || cursor.at(colon) != ':' || cursor.at(colon + 1) != ' ') {
            return null;
        }
        cursor.moveTo(Math.max(start, colon - IN_MILLIS.length()));
        boolean inMillis = cursor.startsWith(IN_MILLIS);
        String name = names.name(
                cursor, start, inMillis ? cursor.position() : cursor.at(colon - 1) == ' ' ? colon - 1 : colon);
        cursor.moveTo(colon + 2);
        return new G1Heading(
                indent / INDENT,
                name,
                inMillis,
                name.startsWith("GC Worker Start") || name.startsWith("GC Worker End"),
                name.equals("GC Worker Total") || name.equals("GC Worker Times") || name.equals("GC Worker"));
    }

    /** Whether a time of this name at a depth is the row Other, after which all rows are its parts. */
    boolean beginsOther(int depth) {
        return depth == 1 && name.equals("Other");
    }

    Phase parallelPhase(WorkerValues workerNanos) {
        if (holdsMoments) {
            return Phase.timestamps(name, workerNanos);
        }
        Phase parallel = Phase.parallel(name, workerNanos);
        return sumsItsSiblings ? parallel.notCountingTowardParent() : parallel;
    }
}
