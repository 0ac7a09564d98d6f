package org.pauselens.sources.log.order;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.Line;

/**
 * Numbers the ties in one writer's lines. A tie is a series of lines with one time, which a store that sorts by time
 * may give in any order. The wrapper's time counts, as that is what the store sorted by, unless it is always the same.
 * Then the line's date does, or else its uptime.
 */
final class TieCounter {
    private boolean goesByWrapper;
    private @Nullable Timestamp firstReceived;
    private long ties;
    private long latest = Long.MIN_VALUE;

    /** Takes whether the wrapper's time is known to change. If not, it counts from its first change. */
    TieCounter(boolean wrapperTimeChanges) {
        goesByWrapper = wrapperTimeChanges;
    }

    boolean goesByWrapper() {
        return goesByWrapper;
    }

    /** Takes the next line, and returns the number of its tie. A line without a time is in that of the line before. */
    long tieOf(Line line, @Nullable LinePlace place) {
        Timestamp received = line.wrapperTime();
        firstReceived = firstReceived == null ? received : firstReceived;
        goesByWrapper |= received != null && !received.equals(firstReceived);
        long position = goesByWrapper && received != null
                ? received.nanos()
                : place != null ? DirectionVotes.comparableTime(place) : latest;
        if (position != latest && !line.isRestOfMessage()) {
            ties++;
            latest = position;
        }
        return ties;
    }
}
