package org.pauselens.sources.log.order;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.order.RankedLine.Rank;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.Line;

/** Compares each line of a {@linkplain TieCounter tie} with earlier ones whose place beside it is known from their words. */
final class PauseLineVotes {
    private static final List<String> ROWS_OF_G1 = List.of(
            ")   Pre Evacuate Collection Set:",
            ")   Merge Heap Roots:",
            ")   Evacuate Collection Set:",
            ")   Post Evacuate Collection Set:",
            ")   Other:");
    private static final int MOST_IDS = 64;

    private final IntConsumer votes;
    private final Map<Long, RankedLine> latestById = new HashMap<>();
    private final Map<Long, Integer> latestRowById = new HashMap<>();

    /** The latest line that begins or ends a collection, and its own time. */
    private @Nullable RankedLine boundary;

    private long boundaryNanos;

    /** Takes where to send each vote: negative if two lines are in order, positive if not, and 0 if that is unknown. */
    PauseLineVotes(IntConsumer votes) {
        this.votes = votes;
    }

    /** Forgets the lines so far, as the next is of another tie or record. */
    void clear() {
        latestById.clear();
        latestRowById.clear();
        boundary = null;
    }

    void add(Line line, @Nullable LinePlace place) {
        RankedLine ranked = RankedLine.of(line);
        if (ranked == null) {
            return;
        }
        if (latestById.size() == MOST_IDS) {
            clear();
        }
        RankedLine before = latestById.put(ranked.gcId(), ranked);
        votes.accept(before == null ? 0 : before.compareInOnePause(ranked));
        if (ranked.rank() == Rank.DETAIL && ranked.indent() == 2) {
            addRow(ranked.gcId(), line.toString());
        } else if (!ranked.title().isEmpty() && place != null && place.stamp().time() != null) {
            votes.accept(
                    boundary == null || boundaryNanos != place.position()
                            ? 0
                            : boundary.compareInOneMillisecond(ranked));
            boundary = ranked;
            boundaryNanos = place.position();
        }
    }

    private void addRow(long id, String text) {
        for (int row = 0; row < ROWS_OF_G1.size(); row++) {
            if (text.contains(ROWS_OF_G1.get(row))) {
                Integer before = latestRowById.put(id, row);
                votes.accept(before == null ? 0 : before - row);
            }
        }
    }
}
