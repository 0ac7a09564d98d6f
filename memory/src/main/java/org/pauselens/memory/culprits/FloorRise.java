package org.pauselens.memory.culprits;

import java.util.List;
import java.util.Optional;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;
import org.pauselens.memory.bounded.CoarseSeries;

/**
 * How far the heap's floor rose between the first and the last collection of the old generation. The floor at a moment is
 * the least that any collection left from then on. Two collections are too few for a trend, so this alone proves no leak.
 */
final class FloorRise implements RunListener {
    private static final int MOST_POINTS = 1_024;

    /** A rise in the later half that is less than this share of the whole has levelled off. */
    private static final double LEAST_LATE_SHARE = 0.2;

    record Rise(long fromBytes, long toBytes, long nanos) {}

    private final CoarseSeries leftBytes = CoarseSeries.ofLowest(MOST_POINTS);
    private final CoarseSeries oldCollections = CoarseSeries.ofLatest(MOST_POINTS);

    @Override
    public void onPause(Pause pause) {
        pause.start().ifPresent(start -> {
            if (pause.isFull() || pause.kind().equals(Names.Kind.REMARK)) {
                oldCollections.add(start, 1);
            }
            if (pause.isFull() || pause.isYoung()) {
                pause.heap().ifPresent(heap -> leftBytes.add(start, heap.afterBytes()));
            }
        });
    }

    /** Only the cycles of ZGC and Shenandoah have sizes. */
    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        if (phase.isCycle() && phase.start().isPresent() && phase.heap().isPresent()) {
            leftBytes.add(phase.start().get(), phase.heap().get().afterBytes());
            if (!phase.youngOnly()) {
                oldCollections.add(phase.start().get(), 1);
            }
        }
    }

    /** Absent if the stretch has under two old collections, or the floor has levelled off. */
    Optional<Rise> between(long fromNanos, long toNanos) {
        List<CoarseSeries.Point> floors = oldCollections.points().stream()
                .filter(old -> old.nanos() >= fromNanos && old.nanos() <= toNanos)
                .flatMap(old -> leftBytes.lowestFrom(old.nanos()).stream()
                        .mapToObj(bytes -> new CoarseSeries.Point(old.time(), bytes)))
                .toList();
        if (floors.size() < 2) {
            return Optional.empty();
        }
        CoarseSeries.Point first = floors.get(0);
        CoarseSeries.Point last = floors.get(floors.size() - 1);
        long middleBytes = floors.stream()
                .filter(floor -> floor.nanos() - first.nanos() <= last.nanos() - floor.nanos())
                .mapToLong(CoarseSeries.Point::value)
                .max()
                .orElseThrow();
        return last.value() - middleBytes < LEAST_LATE_SHARE * (last.value() - first.value())
                ? Optional.empty()
                : Optional.of(new Rise(first.value(), last.value(), last.nanos() - first.nanos()));
    }
}
