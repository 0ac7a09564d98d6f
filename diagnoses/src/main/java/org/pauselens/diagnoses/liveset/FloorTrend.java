package org.pauselens.diagnoses.liveset;

import java.util.List;
import org.pauselens.diagnoses.facts.Ratio;

/** A least-squares line through some floors, and the share of their variance that it accounts for. */
public record FloorTrend(double bytesPerNano, double rSquared) {
    public static FloorTrend through(List<HeapFloor> floors) {
        double meanX = 0;
        double meanY = 0;
        long origin = floors.get(0).atNanos();
        for (HeapFloor floor : floors) {
            meanX += (double) (floor.atNanos() - origin) / floors.size();
            meanY += (double) floor.bytes() / floors.size();
        }
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (HeapFloor floor : floors) {
            double x = (double) (floor.atNanos() - origin) - meanX;
            double y = (double) floor.bytes() - meanY;
            xx += x * x;
            xy += x * y;
            yy += y * y;
        }
        return new FloorTrend(Ratio.of(xy, xx), Ratio.of(xy * xy, xx * yy));
    }
}
