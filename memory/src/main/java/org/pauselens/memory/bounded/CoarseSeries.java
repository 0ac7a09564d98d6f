package org.pauselens.memory.bounded;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.pauselens.api.event.Timestamp;

/** Values over time, one to a slot. The slots double in width whenever there are too many. */
public final class CoarseSeries {
    /** A value and its time. */
    public record Point(Timestamp time, long value) {
        public long nanos() {
            return time.nanos();
        }
    }

    private static final int FIRST_SLOT_SHIFT = 20;

    private final int mostPoints;
    private final BinaryOperator<Point> joiner;
    private NavigableMap<Long, Point> bySlot = new TreeMap<>();
    private int slotShift = FIRST_SLOT_SHIFT;

    private CoarseSeries(int mostPoints, BinaryOperator<Point> joiner) {
        this.mostPoints = mostPoints;
        this.joiner = joiner;
    }

    public static CoarseSeries ofLatest(int mostPoints) {
        return new CoarseSeries(mostPoints, (one, other) -> one.nanos() > other.nanos() ? one : other);
    }

    public static CoarseSeries ofLowest(int mostPoints) {
        return new CoarseSeries(mostPoints, (one, other) -> one.value < other.value ? one : other);
    }

    /** Each sum has the time of its latest part. */
    public static CoarseSeries ofSums(int mostPoints) {
        return new CoarseSeries(
                mostPoints,
                (one, other) ->
                        new Point(one.nanos() > other.nanos() ? one.time : other.time, one.value + other.value));
    }

    public void add(Timestamp time, long value) {
        put(new Point(time, value));
        while (bySlot.size() > mostPoints) {
            Collection<Point> finer = bySlot.values();
            bySlot = new TreeMap<>();
            slotShift++;
            finer.forEach(this::put);
        }
    }

    private void put(Point point) {
        bySlot.merge(point.nanos() >> slotShift, point, joiner);
    }

    /** In the order of time. */
    public List<Point> points() {
        return List.copyOf(bySlot.values());
    }

    /** The value on a line between the points around a moment; before or after all of them, that of the nearest. */
    public OptionalLong valueAt(long nanos) {
        Point before = null;
        Point after = null;
        long slot = nanos >> slotShift;
        for (Point point :
                bySlot.tailMap(requireNonNullElse(bySlot.lowerKey(slot), slot)).values()) {
            if (point.nanos() >= nanos) {
                after = point;
                break;
            }
            before = point;
        }
        if (before == null || after == null) {
            return Stream.of(before, after)
                    .filter(Objects::nonNull)
                    .mapToLong(Point::value)
                    .findFirst();
        }
        double share = (double) (nanos - before.nanos()) / (after.nanos() - before.nanos());
        return OptionalLong.of(before.value + Math.round(share * (after.value - before.value)));
    }

    /** Whether a moment lies among the points, or no further from them than a margin. */
    public boolean covers(long nanos, long marginNanos) {
        return !bySlot.isEmpty()
                && nanos >= (bySlot.firstKey() << slotShift) - marginNanos
                && nanos <= bySlot.lastEntry().getValue().nanos() + marginNanos;
    }

    /** The lowest point from a moment on. */
    public Optional<Point> lowestFrom(long nanos) {
        return bySlot.tailMap(nanos >> slotShift).values().stream()
                .filter(point -> point.nanos() >= nanos)
                .min(Comparator.comparingLong(Point::value));
    }
}
