package org.pauselens.diagnoses.rules.causes;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Timestamp;

/** Tells whether some collections come at a regular period. A few may be off the beat, or missing. */
final class RequestPeriod {
    private static final double TOLERANCE = 0.05;
    private static final int MOST_KEPT = 64;

    private final List<Long> intervals = new ArrayList<>();
    private @Nullable Timestamp last;

    void add(Event collection) {
        Timestamp start = collection.start().orElse(null);
        if (start != null && last != null && intervals.size() < MOST_KEPT) {
            intervals.add(start.nanos() - last.nanos());
        }
        last = start;
    }

    void interrupt() {
        last = null;
    }

    /** The median of the first intervals, if two thirds of them are close to it. One interval shows only RMI's period. */
    OptionalLong nanos() {
        if (intervals.isEmpty()) {
            return OptionalLong.empty();
        }
        long median = intervals.stream().sorted().toList().get(intervals.size() / 2);
        long close = intervals.stream()
                .filter(nanos -> Math.abs(nanos - median) <= TOLERANCE * median)
                .count();
        return 3 * close >= 2L * intervals.size() && (close > 1 || isHour(median))
                ? OptionalLong.of(median)
                : OptionalLong.empty();
    }

    boolean isHourly() {
        return isHour(nanos().orElse(0));
    }

    private static boolean isHour(long nanos) {
        return Math.abs(nanos - 3600e9) < 0.02 * 3600e9;
    }
}
