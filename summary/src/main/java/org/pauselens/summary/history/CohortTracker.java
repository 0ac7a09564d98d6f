package org.pauselens.summary.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.Tenuring;

/**
 * Follows each cohort from one age table to the next: what is at age k + 1 now, of what was at age k then, survived.
 * A cohort that had reached the threshold left the table by promotion, so it says nothing about death.
 */
public final class CohortTracker {
    static final int AGES = 16;

    private final Map<Integer, Long> byThreshold = new TreeMap<>();
    private final long[] totalBytes = new long[AGES];
    private final long[] followed = new long[AGES];
    private final long[] followedBytes = new long[AGES];
    private final long[] survivedBytes = new long[AGES];
    private final long[] reachedThresholdBytes = new long[AGES];
    private final TenuringReplay replay = new TenuringReplay();
    private long tables;
    private @Nullable Ages last;
    private long @Nullable [] previousTable;
    private OptionalInt previousThreshold = OptionalInt.empty();

    public void add(Pause pause) {
        Ages ages = pause.ages().orElse(null);
        // G1 repeats the last young collection's table at each full one.
        boolean stale = pause.isFull() && !pause.marks().contains(Names.Mark.INCLUDES_YOUNG);
        if (ages != null && !stale) {
            add(ages);
        }
        boolean unseenCollection = pause.isYoung() && (ages == null || !ages.hasTable());
        if (unseenCollection || pause.isFull()) {
            interrupt();
        }
    }

    /** Forgets the last table, as the next one does not follow from it. */
    public void interrupt() {
        previousTable = null;
    }

    private void add(Ages ages) {
        ages.threshold().ifPresent(threshold -> byThreshold.merge(Math.min(threshold, AGES), 1L, Long::sum));
        if (!ages.hasTable()) {
            last = tables == 0 ? ages : last;
            return;
        }
        last = ages;
        tables++;
        long[] table = new long[Math.max(2, Math.min(AGES, ages.tableSize()))];
        for (int age = Math.min(AGES, ages.tableSize()) - 1; age >= 1; age--) {
            table[age] = ages.bytesAt(age);
            totalBytes[age] += table[age];
        }
        OptionalInt threshold = ages.thresholdApplied() ? ages.threshold() : previousThreshold;
        if (previousTable != null) {
            follow(previousTable, table, threshold);
        }
        previousTable = table;
        previousThreshold = ages.threshold();
        if (ages.desiredSurvivorBytes().isPresent()) {
            replay.add(table[1], ages.desiredSurvivorBytes().getAsLong());
        }
    }

    private void follow(long[] before, long[] after, OptionalInt threshold) {
        for (int age = 1; age < before.length; age++) {
            if (before[age] == 0) {
                continue;
            }
            long older = age + 1 < after.length ? after[age + 1] : 0;
            if (threshold.isPresent() && age >= threshold.getAsInt()) {
                reachedThresholdBytes[age] += before[age];
            } else if (age + 1 < AGES && (threshold.isPresent() || older > 0)) {
                followed[age]++;
                followedBytes[age] += before[age];
                survivedBytes[age] += Math.min(before[age], older);
            }
        }
    }

    public Optional<Tenuring> view() {
        if (last == null) {
            return Optional.empty();
        }
        List<Tenuring.AgeRow> rows = new ArrayList<>();
        long copied = 0;
        long reachedThreshold = 0;
        for (int age = 1; age < AGES; age++) {
            copied += totalBytes[age];
            reachedThreshold += reachedThresholdBytes[age];
            if (totalBytes[age] > 0) {
                OptionalDouble survival = followed[age] == 0
                        ? OptionalDouble.empty()
                        : OptionalDouble.of((double) survivedBytes[age] / followedBytes[age]);
                rows.add(new TenuringView.AgeRowView(
                        age, totalBytes[age] / tables, followed[age], survival, reachedThresholdBytes[age]));
            }
        }
        return Optional.of(new TenuringView(
                last,
                Collections.unmodifiableMap(new TreeMap<>(byThreshold)),
                tables,
                List.copyOf(rows),
                copied,
                copied - totalBytes[1],
                reachedThreshold,
                replay.estimates(rows, last.maxThreshold())));
    }
}
