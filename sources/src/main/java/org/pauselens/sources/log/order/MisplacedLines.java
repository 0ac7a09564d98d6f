package org.pauselens.sources.log.order;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/**
 * Looks for the lines of a legacy log that cannot be where they are: a header below the first record of its own JVM, or
 * the end of a record before its beginning. One is enough to show that the lines of a tie are in no order.
 */
final class MisplacedLines {
    private final Landmarks landmarks = new Landmarks();
    private @Nullable LinePlace first;
    private long tieOfFirst;
    private boolean isPastFirstTie;
    private boolean headerFollowsFirst;

    /** The header's lines so far, which differ in their first bytes. One that repeats is another JVM's. */
    private final Set<Integer> headerLines = new HashSet<>();

    private boolean headerRepeats;
    private int openBrackets;
    private long tieOfStrayEnd = -2;
    private boolean found;

    boolean wereFound() {
        return found;
    }

    /** Takes the next line and its tie. Without the wrapper's times, a line before a record is in the tie before that. */
    void add(Line line, @Nullable LinePlace place, long tie, boolean hasWrapperTimes) {
        if (line.format() == LogFormat.UNIFIED) {
            return;
        }
        if (!isPastFirstTie) {
            checkHeader(line, place, tie, hasWrapperTimes);
        }
        if (line.format() != null && landmarks.opensRecord(line)) {
            openBrackets = landmarks.openedBrackets(line);
            found |= openBrackets > 0 && tieOfStrayEnd == (hasWrapperTimes ? tie : tie - 1);
        } else if (line.format() == null && landmarks.endsLegacyRecord(line)) {
            int opened = landmarks.openedBrackets(line);
            // A log may begin with the end of a record, and then has no stamp before that.
            tieOfStrayEnd = opened < 0 && openBrackets == 0 && first != null ? tie : tieOfStrayEnd;
            openBrackets += opened;
        }
    }

    private void checkHeader(Line line, @Nullable LinePlace place, long tie, boolean hasWrapperTimes) {
        if (first == null && place != null) {
            first = place;
            tieOfFirst = tie;
        } else if ((first == null || tie == tieOfFirst) && landmarks.isLegacyHeader(line)) {
            headerFollowsFirst = first != null;
            headerRepeats |= !headerLines.add(line.firstByte());
        } else if (first != null && place != null && tie != tieOfFirst) {
            isPastFirstTie = true;
            found |= headerFollowsFirst && !headerRepeats && (hasWrapperTimes || continues(first, place));
        }
    }

    /** Whether the uptime goes on from one place to the other, and any dates give one start. */
    private static boolean continues(LinePlace one, LinePlace other) {
        return one.uptimeNanos().isPresent()
                && one.position() < other.position()
                && Math.abs(one.startNanos().orElse(0) - other.startNanos().orElse(0)) < LinePlace.DISORDER_NANOS;
    }
}
