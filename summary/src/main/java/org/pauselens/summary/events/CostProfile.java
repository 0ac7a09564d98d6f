package org.pauselens.summary.events;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.pauselens.api.summary.EventList;

/**
 * The time paused or stalled in each of a run's equal bins, and the stretches in which that is unusual.
 *
 * <p>The usual share is the median over parts of the run that hold about eight events each. A share is unusual from
 * three times that, and at least a percentage point more. A stretch is one over which the cost above that share adds up
 * furthest, as in Page's cumulative sum test. It ends when the sum is used up, or has not risen for one part's length.
 */
final class CostProfile {
    private static final int MOST_BINS = 1 << 14;
    private static final int EVENTS_PER_PART = 8;
    private static final int LEAST_PARTS = 4;
    private static final int MOST_PARTS = 512;
    private static final double UNUSUAL_FACTOR = 3;
    private static final double UNUSUAL_MARGIN = 0.01;

    /** A stretch must exceed the unusual share by this, and by ten median events. */
    private static final long LEAST_EXCESS_NANOS = 50_000_000;

    private static final int LEAST_EXCESS_EVENTS = 10;

    /** On the run's clock, from the one up to, but without, the other. */
    record Stretch(long fromNanos, long toNanos, double unusualShare) {}

    private final long originNanos;
    private final long binNanos;
    private final int binsPerPart;
    private final double[] costNanos;
    private final BitSet inGap = new BitSet();
    private final long[] durations;
    private int events;

    CostProfile(PackedEvents list) {
        durations = new long[list.size(EventList.Track.PAUSES) + list.size(EventList.Track.STALLS)];
        int bins = Math.max(1, Math.min(MOST_BINS, 8 * durations.length));
        originNanos = list.start().nanos();
        binNanos = list.durationNanos() / bins + 1;
        binsPerPart = Math.max(1, bins / Math.max(1, Math.min(MOST_PARTS, durations.length / EVENTS_PER_PART)));
        // Each event notes where its cost begins and ends, and one pass adds that up.
        costNanos = new double[bins + 1];
        list.rows(EventList.Track.PAUSES).forEach(this::spread);
        list.rows(EventList.Track.STALLS).forEach(this::spread);
        for (int bin = 1; bin < bins; bin++) {
            costNanos[bin] += costNanos[bin - 1];
        }
        list.rows(EventList.Track.GAPS).forEach(gap -> {
            long from = gap.start().nanos();
            inGap.set(bin(from), bin(from + gap.durationNanos()));
        });
    }

    private void spread(EventRow event) {
        int first = bin(event.fromNanos());
        int end = bin(event.toNanos()) + 1;
        double each = (double) event.totalNanos() / (end - first);
        costNanos[first] += each;
        costNanos[end] -= each;
        durations[events++] = event.durationNanos();
    }

    private int bins() {
        return costNanos.length - 1;
    }

    private int bin(long nanos) {
        return (int) Math.max(0, Math.min(bins() - 1, (nanos - originNanos) / binNanos));
    }

    List<Stretch> unusualStretches() {
        double[] shares = partShares();
        if (shares.length < LEAST_PARTS) {
            return List.of();
        }
        Arrays.sort(shares);
        Arrays.sort(durations);
        double usual = shares[(shares.length - 1) / 2];
        // Three times a large share is more than there is, so halfway to a standstill is unusual too.
        double unusual = Math.max(usual + UNUSUAL_MARGIN, Math.min(UNUSUAL_FACTOR * usual, (1 + usual) / 2));
        long leastExcessNanos = Math.max(LEAST_EXCESS_NANOS, LEAST_EXCESS_EVENTS * durations[events / 2]);
        return stretchesAbove(unusual, leastExcessNanos);
    }

    private double[] partShares() {
        double[] shares = new double[bins() / binsPerPart];
        int parts = 0;
        for (int first = 0; first + binsPerPart <= bins(); first += binsPerPart) {
            int covered = binsPerPart - inGap.get(first, first + binsPerPart).cardinality();
            double nanos = 0;
            for (int bin = first; bin < first + binsPerPart; bin++) {
                nanos += costNanos[bin];
            }
            if (2 * covered > binsPerPart) {
                shares[parts++] = nanos / covered / binNanos;
            }
        }
        return Arrays.copyOf(shares, parts);
    }

    private List<Stretch> stretchesAbove(double unusualShare, long leastExcessNanos) {
        double allowedNanos = unusualShare * binNanos;
        List<Stretch> stretches = new ArrayList<>();
        int first = 0;
        while (first < bins()) {
            double excess = costNanos[first] - allowedNanos;
            double peakExcess = excess;
            int peak = first;
            for (int bin = first + 1;
                    excess > 0 && bin < bins() && bin - peak <= binsPerPart && !inGap.get(bin);
                    bin++) {
                excess += costNanos[bin] - allowedNanos;
                if (excess > peakExcess) {
                    peakExcess = excess;
                    peak = bin;
                }
            }
            if (peakExcess >= leastExcessNanos) {
                // It may begin and end in bins of which it fills too little.
                stretches.add(new Stretch(
                        originNanos + (first - 1) * binNanos, originNanos + (peak + 2) * binNanos, unusualShare));
            }
            first = peak + 1;
        }
        return stretches;
    }
}
