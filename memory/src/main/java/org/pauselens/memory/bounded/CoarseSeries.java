package org.pauselens.memory.bounded;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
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

    /** The latest value by the slot of a moment, or else the first of all. */
    public OptionalLong valueAt(long nanos) {
        Map.Entry<Long, Point> entry = bySlot.floorEntry(nanos >> slotShift);
        entry = entry == null ? bySlot.firstEntry() : entry;
        return entry == null ? OptionalLong.empty() : OptionalLong.of(entry.getValue().value);
    }

    /** The lowest value from a moment on. */
    public OptionalLong lowestFrom(long nanos) {
        return bySlot.tailMap(nanos >> slotShift).values().stream()
                .filter(point -> point.nanos() >= nanos)
                .mapToLong(Point::value)
                .min();
    }
}
