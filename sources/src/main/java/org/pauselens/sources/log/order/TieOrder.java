package org.pauselens.sources.log.order;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.Line;

/** How the lines of one format are put in order within a {@linkplain TieCounter tie}. */
interface TieOrder {
    /** A line with what is known of its place. */
    record TiedLine(
            Line line, @Nullable LinePlace place, @Nullable RankedLine ranked) {
        boolean is(RankedLine.Rank rank) {
            return ranked != null && ranked.rank() == rank;
        }
    }

    /** Takes the lines of the next tie, and returns those whose place can be told, in order. */
    List<TiedLine> sort(List<TiedLine> tie);
}
