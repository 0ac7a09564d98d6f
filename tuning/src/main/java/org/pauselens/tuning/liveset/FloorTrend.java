package org.pauselens.tuning.liveset;

import java.util.List;
import org.pauselens.api.spi.Amounts;

/**
 * A least-squares line through three or more floors, over the time in which the program ran.
 *
 * @param rSquared the share of the floors' variance that the line accounts for
 * @param spanShare the share of the run that lies between the first floor and the last
 */
public record FloorTrend(List<HeapFloor> floors, double bytesPerNano, double rSquared, double spanShare) {
    private static final double MIN_LATE_PACE = 0.25;
    private static final double SETTLING_PACE = 0.6;
    private static final double NEARLY_LEVEL = 0.02;

    static FloorTrend through(List<HeapFloor> floors, long runningNanos) {
        double meanX = 0;
        double meanY = 0;
        long origin = floors.get(0).runningNanos();
        for (HeapFloor floor : floors) {
            meanX += (double) (floor.runningNanos() - origin) / floors.size();
            meanY += (double) floor.bytes() / floors.size();
        }
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (HeapFloor floor : floors) {
            double x = (double) (floor.runningNanos() - origin) - meanX;
            double y = (double) floor.bytes() - meanY;
            xx += x * x;
            xy += x * y;
            yy += y * y;
        }
        double spanShare = (double) (floors.get(floors.size() - 1).runningNanos() - origin) / runningNanos;
        return xy == 0
                ? new FloorTrend(floors, 0, 0, spanShare)
                : new FloorTrend(floors, xy / xx, xy * xy / (xx * yy), spanShare);
    }

    public HeapFloor first() {
        return floors.get(0);
    }

    public HeapFloor last() {
        return floors.get(floors.size() - 1);
    }

    /**
     * The trend until the heap was full, if it ended so. The level floors after that say only that there was no room left.
     */
    public FloorTrend untilFull(long heapBytes) {
        int end = 0;
        while (floors.get(end).bytes() < last().bytes() - NEARLY_LEVEL * heapBytes) {
            end++;
        }
        return end < 2 ? this : through(floors.subList(0, end + 1), last().runningNanos() - first().runningNanos());
    }

    /** The rise from the first floor to the last, or that of the line if it is less. */
    public double growthBytes() {
        return Math.min(bytesPerNano * (last().runningNanos() - first().runningNanos()), (double)
                (last().bytes() - first().bytes()));
    }

    /**
     * Whether the last two fifths of the floors hardly exceed the highest before them. A line through those few would
     * not do: one dip and the recovery from it look like a rise.
     */
    public boolean hasLevelled() {
        int late = floors.size() - Math.max(2, floors.size() * 2 / 5);
        long riseBytes = highest(floors.subList(late, floors.size())) - highest(floors.subList(0, late));
        return riseBytes
                < MIN_LATE_PACE
                        * bytesPerNano
                        * (last().runningNanos() - floors.get(late - 1).runningNanos());
    }

    /**
     * Whether the rise is dying away, as that of a cache does when it nears its size: the second half of the time has
     * well under the pace of the first, and by itself gains less than a notable amount.
     */
    public boolean isSettling(double notableBytes) {
        if (floors.size() < 5) {
            return false;
        }
        long halfTimeNanos = (first().runningNanos() + last().runningNanos()) / 2;
        long early = floors.stream()
                .filter(floor -> floor.runningNanos() < halfTimeNanos)
                .count();
        int middle = (int) Math.max(2, Math.min(floors.size() - 3, early));
        FloorTrend before = through(floors.subList(0, middle + 1), 1);
        FloorTrend after = through(floors.subList(middle, floors.size()), 1);
        return after.bytesPerNano < SETTLING_PACE * before.bytesPerNano && after.growthBytes() < notableBytes;
    }

    private static long highest(List<HeapFloor> some) {
        return some.stream().mapToLong(HeapFloor::bytes).max().orElse(0);
    }

    /** How long the live set takes to grow by so much. The line must rise. */
    public long nanosToGrow(long bytes) {
        return Math.round(Math.max(0, bytes) / bytesPerNano);
    }

    /** A sentence on how long a heap of twice the size would put off the end. */
    public String timeBought(long heapBytes) {
        return "More heap only buys time: about " + Amounts.duration(nanosToGrow(heapBytes)) + " for each further "
                + Amounts.size(heapBytes) + ".";
    }
}
