package org.pauselens.launcher.cli.commands.explain;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Stop;
import org.pauselens.api.event.ThreadDelay;

/** The longest of the pauses that are nearest to a query, with its neighbours and what else held the program up. */
final class Surroundings {
    static final int NEIGHBOURS = 3;

    private final PauseQuery query;
    private final LongSummaryStatistics pausesInMoment = new LongSummaryStatistics();
    private final LongSummaryStatistics stallsInMoment = new LongSummaryStatistics();
    private final List<Pause> after = new ArrayList<>();
    private List<Pause> before = List.of();
    private boolean wantsAfter;
    private @Nullable Pause pause;
    private long distanceNanos = Long.MAX_VALUE;
    private @Nullable Stop stop;
    private @Nullable Safepoint longestOtherStop;

    Surroundings(PauseQuery query) {
        this.query = query;
    }

    void addPause(Pause next, Collection<Pause> latest) {
        OptionalLong distance = query.distanceNanos(next);
        if (isInMoment(next, next.durationNanos())) {
            pausesInMoment.accept(next.durationNanos());
        }
        if (distance.isPresent() && isBetter(next, distance.getAsLong())) {
            pause = next;
            distanceNanos = distance.getAsLong();
            before = List.copyOf(latest);
            after.clear();
            wantsAfter = true;
            stop = null;
        } else if (wantsAfter) {
            after.add(next);
            wantsAfter = after.size() < NEIGHBOURS;
        }
    }

    private boolean isBetter(Pause next, long itsDistanceNanos) {
        return pause == null
                || itsDistanceNanos < distanceNanos
                || (itsDistanceNanos == distanceNanos && next.durationNanos() > pause.durationNanos());
    }

    void addStop(Stop ended) {
        Safepoint safepoint = ended.safepoint().orElse(null);
        if (pause != null && ended.pauses().contains(pause)) {
            stop = ended;
        } else if (ended.pauses().isEmpty()
                && safepoint != null
                && isInMoment(safepoint, safepoint.stoppedNanos())
                && (longestOtherStop == null || safepoint.stoppedNanos() > longestOtherStop.stoppedNanos())) {
            longestOtherStop = safepoint;
        }
    }

    void addStall(ThreadDelay stall) {
        boolean isSum = stall.kind().equals(ThreadDelay.PACING);
        if (stall.durationNanos() > 0 && isInMoment(stall, isSum ? 0 : stall.durationNanos())) {
            stallsInMoment.accept(stall.durationNanos());
        }
    }

    /** What comes after a gap is no neighbour. */
    void interrupt() {
        wantsAfter = false;
    }

    private boolean isInMoment(Event event, long durationNanos) {
        return event.start()
                .filter(start -> query.touches(start, durationNanos))
                .isPresent();
    }

    PauseQuery query() {
        return query;
    }

    Optional<Pause> pause() {
        return Optional.ofNullable(pause);
    }

    long distanceNanos() {
        return distanceNanos;
    }

    List<Pause> before() {
        return before;
    }

    List<Pause> after() {
        return after;
    }

    /** The stop that holds the pause. */
    Optional<Stop> stop() {
        return Optional.ofNullable(stop);
    }

    /** The longest stop of the moment that was for no collection. */
    Optional<Safepoint> longestOtherStop() {
        return Optional.ofNullable(longestOtherStop);
    }

    LongSummaryStatistics pausesInMoment() {
        return pausesInMoment;
    }

    LongSummaryStatistics stallsInMoment() {
        return stallsInMoment;
    }
}
