package org.pauselens.memory.culprits;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.memory.bounded.CoarseSeries;

/**
 * How far the heap's floor has risen by the finished collections of the old generation. The floor at a moment is the least
 * that any collection left from then on. So few collections are no trend, and this alone proves no leak.
 */
final class FloorRise implements RunListener {
    private static final int MOST_POINTS = 1_024;

    /** G1 begins its mixed pauses within so many young ones after marking, if it has any. */
    private static final int PAUSES_UNTIL_MIXED = 3;

    /** A rise in the later half that is less than this share of the whole has levelled off. */
    private static final double LEAST_LATE_SHARE = 0.2;

    /** The floors must rise at this share of the pace since the stretch began, or the heap was only settling. */
    private static final double LEAST_PACE = 0.5;

    record Rise(long fromBytes, long toBytes, long nanos) {
        static Rise between(CoarseSeries.Point from, CoarseSeries.Point to) {
            return new Rise(from.value(), to.value(), to.nanos() - from.nanos());
        }

        long bytes() {
            return toBytes - fromBytes;
        }

        double bytesPerNano() {
            return (double) bytes() / nanos;
        }
    }

    private final CoarseSeries leftBytes = CoarseSeries.ofLowest(MOST_POINTS);
    private final CoarseSeries oldCollections = CoarseSeries.ofLatest(MOST_POINTS);

    /** The end of a marking whose garbage is still being collected. */
    private @Nullable Timestamp marked;

    private int pausesLeft;

    @Override
    public void onPause(Pause pause) {
        Timestamp start = pause.start().orElse(null);
        if (start == null) {
            return;
        }
        if (pause.isFull()) {
            marked = null;
            oldCollections.add(start, 1);
        } else if (pause.kind().equals(Names.Kind.REMARK)) {
            marked = start;
            pausesLeft = PAUSES_UNTIL_MIXED;
        } else if (pause.kind().equals(Names.Kind.YOUNG_MIXED)) {
            pausesLeft = 1;
        } else if (marked != null
                && pause.isYoung()
                && (--pausesLeft == 0 || pause.kind().equals(Names.Kind.YOUNG_CONCURRENT_START))) {
            oldCollections.add(marked, 1);
            marked = null;
        }
        if (pause.isFull() || pause.isYoung()) {
            pause.heap().ifPresent(heap -> leftBytes.add(start, heap.afterBytes()));
        }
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

    private List<CoarseSeries.Point> floors(long fromNanos, long toNanos) {
        return oldCollections.points().stream()
                .filter(old -> old.nanos() >= fromNanos && old.nanos() <= toNanos)
                .flatMap(old -> leftBytes.lowestFrom(old.nanos()).stream())
                .toList();
    }

    /** How much more the last collection left than the least in a stretch; 0 if it has the old collections to judge by. */
    long uncheckedGainBytes(long fromNanos, long toNanos) {
        return floors(fromNanos, toNanos).size() >= 2
                ? 0
                : leftBytes.valueAt(toNanos).orElse(0)
                        - leftBytes
                                .lowestFrom(fromNanos)
                                .map(CoarseSeries.Point::value)
                                .orElse(Long.MAX_VALUE);
    }

    /**
     * The rise from a stretch's start, when no more was live than a young collection left, to its last floor. It must be notable
     * and the floors still rising. A single floor cannot show that, so it must have risen twice as far.
     */
    Optional<Rise> between(long fromNanos, long toNanos, double notableBytes) {
        List<CoarseSeries.Point> floors = floors(fromNanos, toNanos);
        if (floors.isEmpty()) {
            return Optional.empty();
        }
        CoarseSeries.Point first = floors.get(0);
        CoarseSeries.Point last = floors.get(floors.size() - 1);
        Rise whole = Rise.between(leftBytes.lowestFrom(fromNanos).orElseThrow(), last);
        if (floors.size() == 1) {
            return Optional.of(whole).filter(rise -> rise.bytes() > 2 * notableBytes);
        }
        Rise ofFloors = Rise.between(first, last);
        long middleBytes = floors.stream()
                .filter(floor -> floor.nanos() - first.nanos() <= last.nanos() - floor.nanos())
                .mapToLong(CoarseSeries.Point::value)
                .max()
                .orElseThrow();
        boolean isRising = ofFloors.bytes() > notableBytes / 4
                && last.value() - middleBytes > LEAST_LATE_SHARE * ofFloors.bytes()
                && ofFloors.bytesPerNano() >= LEAST_PACE * whole.bytesPerNano();
        return Optional.of(whole).filter(rise -> isRising && rise.bytes() > notableBytes);
    }
}
