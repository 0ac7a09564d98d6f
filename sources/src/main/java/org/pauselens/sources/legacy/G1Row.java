package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.Recall;
import org.pauselens.sources.text.Token;

/**
 * One place in a G1 pause's list of rows, and what stood there last. Pauses repeat their rows' titles and often their
 * figures too, and comparing is far cheaper than parsing.
 */
final class G1Row {
    private static final Token IN_MILLIS = Token.of(" (ms)");

    private final Recall text = new Recall();
    private int titleLength = Integer.MAX_VALUE;
    private boolean holdsMoments;
    private boolean sumsItsSiblings;

    String name = "";
    boolean inMillis;

    /** Whether it is the row Other, after which all rows are its parts. */
    boolean isOther;

    /** What the row held, if it was all on one line. */
    @Nullable
    Phase phase;

    @Nullable
    WorkItem item;

    /** How many workers its parent named, and how many it names itself or has values for. */
    int parentsWorkers;

    int workers;

    /**
     * Steps over the title, from the bracket to the colon, and returns whether there is one. {@link #phase} and
     * {@link #item} are kept only if the rest of the line is as before too.
     */
    boolean readTitle(ByteCursor cursor, NameTable names) {
        int start = cursor.position();
        int same = text.mismatch(cursor);
        if (same >= 0) {
            if (same < titleLength && !parseTitle(cursor, names)) {
                return false;
            }
            phase = null;
            item = null;
            text.remember(cursor, start, cursor.end());
        }
        cursor.moveTo(start + titleLength);
        return true;
    }

    private boolean parseTitle(ByteCursor cursor, NameTable names) {
        int nameStart = cursor.position() + 1;
        cursor.moveTo(nameStart);
        int colon = cursor.indexOfEither(':', '[');
        if (colon <= nameStart || cursor.at(colon) != ':' || cursor.at(colon + 1) != ' ') {
            return false;
        }
        cursor.moveTo(Math.max(nameStart, colon - IN_MILLIS.length()));
        inMillis = cursor.startsWith(IN_MILLIS);
        name = names.name(
                cursor, nameStart, inMillis ? cursor.position() : cursor.at(colon - 1) == ' ' ? colon - 1 : colon);
        titleLength = colon + 3 - nameStart;
        isOther = name.equals("Other");
        holdsMoments = name.startsWith("GC Worker Start") || name.startsWith("GC Worker End");
        sumsItsSiblings = name.equals("GC Worker Total") || name.equals("GC Worker Times") || name.equals("GC Worker");
        return true;
    }

    Phase parallelPhase(WorkerValues workerNanos) {
        if (holdsMoments) {
            return Phase.timestamps(name, workerNanos);
        }
        Phase parallel = Phase.parallel(name, workerNanos);
        return sumsItsSiblings ? parallel.notCountingTowardParent() : parallel;
    }
}
