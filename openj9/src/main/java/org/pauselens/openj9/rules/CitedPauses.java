package org.pauselens.openj9.rules;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.RunSummary;

/** The pauses that show a problem: how many, what they cost, the first few and the worst. */
final class CitedPauses {
    private static final int MOST_IDS = 5;

    private final Set<Long> ids = new LinkedHashSet<>();
    private long count;
    private long nanos;
    private long worstNanos = -1;
    private long longestPauseNanos = -1;

    /** Adds a pause with the part of it that is at stake, and returns whether that is the most so far. */
    boolean add(Pause pause, long costNanos) {
        count++;
        nanos += Math.min(costNanos, Long.MAX_VALUE - nanos);
        if (ids.size() < MOST_IDS) {
            pause.id().ifPresent(ids::add);
        }
        longestPauseNanos = Math.max(longestPauseNanos, pause.durationNanos());
        boolean isWorst = costNanos > worstNanos;
        worstNanos = Math.max(worstNanos, costNanos);
        return isWorst;
    }

    void add(Pause pause) {
        add(pause, pause.durationNanos());
    }

    long count() {
        return count;
    }

    long nanos() {
        return nanos;
    }

    long worstNanos() {
        return worstNanos;
    }

    List<Long> ids() {
        return List.copyOf(ids);
    }

    boolean hasLongestPause(RunSummary summary) {
        return longestPauseNanos >= summary.pauses().map(Distribution::max).orElse(0L);
    }

    double shareOfPauseTime(RunSummary summary) {
        return (double) nanos
                / Math.max(1, summary.pauses().map(Distribution::sum).orElse(0L));
    }
}
