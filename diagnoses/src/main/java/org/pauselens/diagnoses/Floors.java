package org.pauselens.diagnoses;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * The heap's floor over time: the lowest in each of a fixed number of stretches, which double as the run grows. Each
 * stretch thus weighs the same in a fit, however many collections a dying program crowds into it.
 */
final class Floors {
    private static final int SLOTS = 64;

    /** What was in use after a collection of the whole heap. */
    record Floor(long atNanos, long bytes, OptionalLong id) {}

    /** A least-squares line through some floors, and the share of their variance that it accounts for. */
    record Line(double bytesPerNano, double rSquared) {
        static Line through(List<Floor> floors) {
            double meanX = 0;
            double meanY = 0;
            long origin = floors.get(0).atNanos();
            for (Floor floor : floors) {
                meanX += (double) (floor.atNanos() - origin) / floors.size();
                meanY += (double) floor.bytes() / floors.size();
            }
            double xx = 0;
            double xy = 0;
            double yy = 0;
            for (Floor floor : floors) {
                double x = (double) (floor.atNanos() - origin) - meanX;
                double y = (double) floor.bytes() - meanY;
                xx += x * x;
                xy += x * y;
                yy += y * y;
            }
            return new Line(Runs.ratio(xy, xx), Runs.ratio(xy * xy, xx * yy));
        }
    }

    private List<Floor> floors = new ArrayList<>();
    private long originNanos;
    private long slotNanos = 1_000_000;

    void add(Floor floor) {
        if (floors.isEmpty()) {
            originNanos = floor.atNanos();
        }
        append(floor);
        while (floors.size() > SLOTS) {
            List<Floor> finer = floors;
            floors = new ArrayList<>();
            slotNanos *= 2;
            for (Floor kept : finer) {
                append(kept);
            }
        }
    }

    private void append(Floor floor) {
        int last = floors.size() - 1;
        if (last < 0 || slot(floor) > slot(floors.get(last))) {
            floors.add(floor);
        } else if (floor.bytes() < floors.get(last).bytes()
                && floor.atNanos() >= floors.get(last).atNanos()) {
            floors.set(last, floor);
        }
    }

    private long slot(Floor floor) {
        return (floor.atNanos() - originNanos) / slotNanos;
    }

    /** The floors from a moment on, without the collapse that follows when the program dies and lets go of all. */
    List<Floor> since(long nanos) {
        List<Floor> found = new ArrayList<>();
        for (Floor floor : floors) {
            if (floor.atNanos() >= nanos) {
                found.add(floor);
            }
        }
        for (int end = found.size() - 1; end >= Math.max(1, found.size() - 3); end--) {
            if (found.get(found.size() - 1).bytes() < found.get(end - 1).bytes() / 2
                    && found.get(end).bytes() < found.get(end - 1).bytes() / 2) {
                return found.subList(0, end);
            }
        }
        return found;
    }
}
