package org.pauselens.tuning.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.tuning.forecast.HeapSizes;
import org.pauselens.tuning.liveset.CollectorFamily;
import org.pauselens.tuning.liveset.HeapLimit;
import org.pauselens.tuning.work.HeapPressure;
import org.pauselens.tuning.work.PauseTally;

/** Judges whether a collector's trouble comes from a live set that takes too much of the heap. */
final class SmallHeap {
    /** An occasional full collection is how Serial and Parallel work. */
    private static final int LEAST_FULLS = 3;

    private static final int FEW_FULLS = 5;
    /** ZGC and Shenandoah also stall in a roomy heap if the program allocates fast, so the live set must be greater. */
    private static final double CONCURRENT_MARGIN = 1.2;
    /** CMS also fails with room to spare, if it starts late or its free space is in fragments. */
    private static final double CMS_MARGIN = 1.4;
    /** Trouble that takes this share of the pause time accounts for the overhead. */
    private static final double COSTLY_SHARE = 0.2;

    private static final long DEFAULT_GOAL_NANOS = 200_000_000;

    private final RunSummary summary;
    private final LiveSet live;
    private final HeapPressure pressure;
    private final PauseTally fulls;
    private final CollectorFamily family;
    private final long heapBytes;

    SmallHeap(RunSummary summary, LiveSet live, HeapPressure pressure) {
        this.summary = summary;
        this.live = live;
        this.pressure = pressure;
        fulls = pressure.fulls();
        family = CollectorFamily.of(summary.run());
        heapBytes = HeapLimit.bytes(summary);
    }

    Optional<Finding> finding(double liveShare, double fullShare, OptionalLong statedGoalNanos) {
        if (live.isUpperBound() || !hasTrouble(fullShare) || !isCrowded(liveShare)) {
            return Optional.empty();
        }
        long goalNanos = statedGoalNanos.orElse(summary.run().pauseGoalNanos().orElse(DEFAULT_GOAL_NANOS));
        long pausedNanos = summary.pauses().map(Distribution::sum).orElse(0L);
        boolean isCostly = fulls.nanos() >= COSTLY_SHARE * pausedNanos;
        boolean missesGoal = fulls.longestNanos() > goalNanos;
        // Where G1's full collections are few and cost little, the failed evacuations are what to act on, and that rule
        // leads.
        boolean leads = family != CollectorFamily.G1
                || pressure.failures().count() == 0
                || fulls.count() > FEW_FULLS
                || isCostly
                || missesGoal;
        Set<String> symptoms = HeapSymptoms.and();
        if (isCostly) {
            symptoms.add("gc-overhead");
        }
        // Serial and Parallel would still pause that long in a larger heap, only less often.
        if (missesGoal && !family.reliesOnFulls()) {
            symptoms.add("pause-goal");
        }
        return Optional.of(Finding.builder(HeapSizeRule.NAME, leads ? Severity.WARNING : Severity.NOTE, message())
                .evidence(evidence())
                .gcIds(pressure.firstFullIds())
                .atStakeNanos(fulls.nanos() + pressure.failures().nanos() + stalledNanos())
                .flags(List.of(isYoungTooLarge() ? "MaxNewSize" : "MaxHeapSize"))
                .explains(leads ? symptoms : Set.of())
                .actions(List.of(
                        remedy(),
                        Action.of(
                                "Or keep less: a heap dump (jcmd PID GC.heap_dump FILE) shows what holds the memory.")))
                .build());
    }

    private long stalledNanos() {
        return summary.cost().stalledNanos().orElse(0);
    }

    private boolean hasTrouble(double fullShare) {
        if (family.reliesOnFulls()) {
            return fulls.count() >= LEAST_FULLS && fulls.count() > fullShare * pressure.collections();
        }
        return fulls.count() + pressure.failures().count() > 0
                || stalledNanos() > 0.01 * summary.elapsedNanos().orElse(0);
    }

    private boolean isCrowded(double liveShare) {
        if (family.hasFixedGenerations()) {
            return live.bytes() >= (family == CollectorFamily.CMS ? CMS_MARGIN : 1) * liveShare * oldLimitBytes();
        }
        return live.bytes() >= (family == CollectorFamily.CONCURRENT ? CONCURRENT_MARGIN : 1) * liveShare * heapBytes;
    }

    /** An old generation that has not grown to its limit is collected early by the JVM's choice, not for lack of room. */
    private long oldLimitBytes() {
        JvmSettings settings = JvmSettings.of(summary.run());
        boolean isCommitted = settings.number("InitialHeapSize").orElse(0) >= heapBytes;
        if (isCommitted && pressure.largestOldBytes() > 0) {
            return pressure.largestOldBytes();
        }
        long youngBytes =
                settings.isChosen("MaxNewSize") ? settings.number("MaxNewSize").orElse(0) : heapBytes / 3;
        return Math.max(heapBytes - youngBytes, pressure.largestOldBytes());
    }

    /** Whether the heap would do if the young generation had only its default third of it. */
    private boolean isYoungTooLarge() {
        return family.hasFixedGenerations() && oldLimitBytes() < 0.6 * heapBytes && 3 * live.bytes() < heapBytes;
    }

    private String message() {
        String collector = summary.run().collector().orElse("");
        String effect;
        if (family.reliesOnFulls()) {
            effect = Amounts.count(fulls.count()) + " of " + collector + "'s " + Amounts.count(pressure.collections())
                    + " collections were full ones";
        } else if (fulls.count() > 0) {
            effect = collector + " fell back to " + Amounts.count(fulls.count(), "full collection");
        } else if (pressure.failures().count() > 0) {
            effect = collector + " ran out of room in "
                    + Amounts.count(pressure.failures().count(), "collection");
        } else {
            effect = "threads waited " + Amounts.duration(stalledNanos()) + " for " + collector + " to free memory";
        }
        return (isYoungTooLarge() ? "The old generation" : "The heap") + " is too small: "
                + (pressure.endedExhausted() ? "at least " : "about ") + Amounts.size(live.bytes()) + " is live in "
                + Amounts.size(isYoungTooLarge() ? oldLimitBytes() : heapBytes) + ", so " + effect + ".";
    }

    private List<String> evidence() {
        List<String> evidence = new ArrayList<>();
        if (fulls.count() > 0) {
            evidence.add("Full collections took " + Amounts.duration(fulls.nanos()) + ", and the longest "
                    + Amounts.duration(fulls.longestNanos()) + ".");
        }
        if (family.hasFixedGenerations()) {
            evidence.add("The old generation can hold " + Amounts.size(oldLimitBytes()) + " of the "
                    + Amounts.size(heapBytes) + ".");
        }
        if (JvmSettings.of(summary.run()).number("MaxHeapSize").isEmpty()) {
            evidence.add("The input does not give the maximum heap, so the greatest committed size stands for it.");
        }
        if (pressure.endedExhausted()) {
            evidence.add("The run ended with the heap exhausted, so the program may need more than it could show.");
        }
        return evidence;
    }

    private Action remedy() {
        JvmSettings settings = JvmSettings.of(summary.run());
        return isYoungTooLarge()
                ? Action.of("Give the young generation a third of the heap, and so the old one more.")
                        .adding("-Xmn" + JvmArguments.size(HeapSizes.roundUp((double) heapBytes / 3)))
                        .removing(settings.argumentsFor("NewSize", "MaxNewSize", "NewRatio"))
                : settings.resizeHeap("Give the collector room beside the live set.", live.largerHeapBytes());
    }
}
