package org.pauselens.diagnoses;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Pause;

/** The events that show a problem: how many, what they cost, and the GC ids of the costliest few. */
final class Culprits {
    private static final int MAX_IDS = 5;

    private final long[] ids = new long[MAX_IDS];
    private final long[] idNanos = new long[MAX_IDS];
    private int idCount;
    private long count;
    private long nanos;
    private long worstNanos;
    private long pausedNanos;
    private long longestPauseNanos;
    private @Nullable Pause worst;

    /** Adds a pause that the problem is wholly to blame for. */
    void add(Pause pause) {
        add(pause, pause.durationNanos());
    }

    /** Adds a pause of which the problem cost the given part. */
    void add(Pause pause, long costNanos) {
        if (worst == null || costNanos > worstNanos) {
            worst = pause;
        }
        pausedNanos += pause.durationNanos();
        longestPauseNanos = Math.max(longestPauseNanos, pause.durationNanos());
        add(pause.id(), costNanos);
    }

    /** Adds something that is no pause, with the collection that it belongs to. */
    void add(OptionalLong id, long costNanos) {
        count++;
        nanos += costNanos;
        worstNanos = Math.max(worstNanos, costNanos);
        if (id.isPresent()) {
            keep(id.getAsLong(), costNanos);
        }
    }

    private void keep(long id, long costNanos) {
        int cheapest = 0;
        for (int i = 0; i < idCount; i++) {
            if (ids[i] == id) {
                idNanos[i] = Math.max(idNanos[i], costNanos);
                return;
            }
            cheapest = idNanos[i] < idNanos[cheapest] ? i : cheapest;
        }
        if (idCount < MAX_IDS || costNanos > idNanos[cheapest]) {
            int slot = idCount < MAX_IDS ? idCount++ : cheapest;
            ids[slot] = id;
            idNanos[slot] = costNanos;
        }
    }

    long count() {
        return count;
    }

    boolean isEmpty() {
        return count == 0;
    }

    /** Whether there are enough for a threshold, which a user may have set to 0. */
    boolean atLeast(double wanted) {
        return count > 0 && count >= wanted;
    }

    long nanos() {
        return nanos;
    }

    long worstNanos() {
        return worstNanos;
    }

    /** The whole duration of the pauses, of which {@link #nanos()} is a part. */
    long pausedNanos() {
        return pausedNanos;
    }

    long longestPauseNanos() {
        return longestPauseNanos;
    }

    boolean hasPauses() {
        return worst != null;
    }

    /** The pause in which the problem cost most. There must be one. */
    Pause worst() {
        return Objects.requireNonNull(worst);
    }

    List<Long> ids() {
        List<Long> sorted = new ArrayList<>();
        for (int i = 0; i < idCount; i++) {
            sorted.add(ids[i]);
        }
        Collections.sort(sorted);
        return sorted;
    }
}
