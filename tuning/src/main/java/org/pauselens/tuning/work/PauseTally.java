package org.pauselens.tuning.work;

import org.pauselens.api.event.Pause;

/** How many pauses of some sort there were, and how long they took. */
public final class PauseTally {
    private long count;
    private long nanos;
    private long longestNanos;

    void add(Pause pause) {
        count++;
        nanos += pause.durationNanos();
        longestNanos = Math.max(longestNanos, pause.durationNanos());
    }

    public long count() {
        return count;
    }

    public long nanos() {
        return nanos;
    }

    public long longestNanos() {
        return longestNanos;
    }

    public double meanNanos() {
        return (double) nanos / (double) Math.max(1, count);
    }
}
