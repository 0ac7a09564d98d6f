package org.pauselens.summary.history;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.pauselens.api.summary.Tenuring;
import org.pauselens.histograms.AgeTable;

/**
 * Estimates what other tenuring settings would have copied and promoted.
 *
 * <p>It keeps an even sample of each collection's new survivors and desired survivor size, and ages them through an
 * {@link AgeTable} at the measured survival rates. Ages that the run never followed get the rate of the oldest that it
 * did. Overflow of the survivor space is not modelled.
 */
final class TenuringReplay {
    private static final int SAMPLES = 128;
    private static final int MIN_COLLECTIONS = 5;
    private static final int[] OTHER_THRESHOLDS = {1, 2, 4, 8, 15};
    private static final int[] OTHER_SURVIVOR_FACTORS = {2, 4};

    private final long[] newSurvivorBytes = new long[SAMPLES];
    private final long[] desiredBytes = new long[SAMPLES];
    private int samples;
    private long stride = 1;
    private long collections;
    private long allNewSurvivorBytes;

    void add(long ageOneBytes, long desiredSurvivorBytes) {
        if (samples == SAMPLES) {
            samples /= 2;
            stride *= 2;
            for (int i = 0; i < samples; i++) {
                newSurvivorBytes[i] = newSurvivorBytes[2 * i];
                desiredBytes[i] = desiredBytes[2 * i];
            }
        }
        allNewSurvivorBytes += ageOneBytes;
        if (collections++ % stride == 0) {
            newSurvivorBytes[samples] = ageOneBytes;
            desiredBytes[samples++] = desiredSurvivorBytes;
        }
    }

    List<Tenuring.Estimate> estimates(List<Tenuring.AgeRow> rows, OptionalInt maxThreshold) {
        int current = maxThreshold.orElse(0);
        boolean measured = !rows.isEmpty()
                && rows.get(0).age() == 1
                && rows.get(0).survival().isPresent();
        if (!measured || collections < MIN_COLLECTIONS || current < 1 || current >= CohortTracker.AGES) {
            return List.of();
        }
        double[] survival = new double[CohortTracker.AGES];
        for (Tenuring.AgeRow row : rows) {
            if (row.survival().isPresent()) {
                Arrays.fill(
                        survival, row.age(), CohortTracker.AGES, row.survival().getAsDouble());
            }
        }
        List<Tenuring.Estimate> estimates = new ArrayList<>();
        estimates.add(replay(survival, current, 1, true));
        for (int threshold : OTHER_THRESHOLDS) {
            if (threshold != current) {
                estimates.add(replay(survival, threshold, 1, false));
            }
        }
        for (int factor : OTHER_SURVIVOR_FACTORS) {
            estimates.add(replay(survival, current, factor, false));
        }
        return List.copyOf(estimates);
    }

    private Tenuring.Estimate replay(double[] survival, int maxThreshold, int survivorFactor, boolean isCurrent) {
        AgeTable table = new AgeTable(maxThreshold);
        long[] bytes = new long[CohortTracker.AGES];
        int threshold = maxThreshold;
        double copied = 0;
        double promoted = 0;
        double entered = 0;
        for (int i = 0; i < samples; i++) {
            table.clear();
            for (int age = CohortTracker.AGES - 1; age >= 0; age--) {
                long alive = age == 0 ? newSurvivorBytes[i] : (long) (bytes[age] * survival[age]);
                bytes[age] = 0;
                if (age >= threshold) {
                    promoted += (double) alive;
                } else if (alive > 0) {
                    bytes[age + 1] = alive;
                    table.add(age + 1, alive);
                    copied += (double) alive;
                }
            }
            entered += (double) newSurvivorBytes[i];
            threshold = table.computeTenuringThreshold((long) ((double) desiredBytes[i] * survivorFactor));
        }
        double scale = entered == 0 ? 0 : allNewSurvivorBytes / entered;
        return new TenuringView.EstimateView(
                maxThreshold, survivorFactor, isCurrent, Math.round(copied * scale), Math.round(promoted * scale));
    }
}
