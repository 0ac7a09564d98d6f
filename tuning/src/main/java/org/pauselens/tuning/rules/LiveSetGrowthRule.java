package org.pauselens.tuning.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.tuning.liveset.FloorHistory;
import org.pauselens.tuning.liveset.FloorTrend;
import org.pauselens.tuning.liveset.HeapFloor;
import org.pauselens.tuning.liveset.HeapLimit;

/** A live set that keeps growing, as in a leak. */
public final class LiveSetGrowthRule implements Rule {
    public static final String NAME = "live-set-growth";
    public static final Threshold WARM_UP =
            Threshold.of("warm-up", Quantity.SHARE, "10%", "the start of the run, which is ignored");

    private static final Threshold FLOORS =
            Threshold.of("floors", Quantity.NUMBER, "5", "collections of the whole heap needed for a trend");
    private static final Threshold FIT =
            Threshold.of("fit", Quantity.NUMBER, "0.8", "R² of a straight line through the floors");
    private static final Threshold GROWTH =
            Threshold.of("growth", Quantity.SHARE, "10%", "the rise, as a share of the maximum heap");

    /** The floors must span this share of the run. A shorter rise is taken for caches that were filling. */
    private static final double MIN_SPAN = 0.4;

    /** From here on, a floor may be level only because there is no room to rise. */
    private static final double FULL_HEAP = 0.9;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String description() {
        return "the live set keeps growing: a possible leak";
    }

    @Override
    public List<Threshold> thresholds() {
        return List.of(FLOORS, WARM_UP, FIT, GROWTH);
    }

    @Override
    public Check start(RuleContext context) {
        return new LiveSetGrowthCheck(context, new FloorHistory(context.run()));
    }

    private record LiveSetGrowthCheck(RuleContext context, FloorHistory history) implements Check {
        @Override
        public void onEvent(Event event) {
            history.onEvent(event);
        }

        @Override
        public void onUpdate(Run run) {
            history.onUpdate(run);
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (history.untimed() && summary.timeline().isEmpty()) {
                return Verdict.cannotTell(LogDetail.TIMESTAMPS.missingFrom(summary.run()));
            }
            long heapBytes = HeapLimit.bytes(summary);
            return history.trendAfter(context.value(WARM_UP), summary)
                    .map(trend -> trend.last().bytes() < FULL_HEAP * heapBytes || isRising(trend, heapBytes)
                            ? trend
                            : trend.untilFull(heapBytes))
                    .filter(trend -> heapBytes > 0 && isRising(trend, heapBytes))
                    .map(trend -> Verdict.found(finding(summary, trend, heapBytes)))
                    .orElse(Verdict.clear());
        }

        private boolean isRising(FloorTrend trend, long heapBytes) {
            boolean isFull = trend.last().bytes() >= FULL_HEAP * heapBytes;
            double notableBytes = context.value(GROWTH) * heapBytes;
            return trend.floors().size() >= context.value(FLOORS)
                    && trend.rSquared() > context.value(FIT)
                    && trend.growthBytes() > notableBytes
                    && (isFull
                            || (trend.spanShare() >= MIN_SPAN
                                    && !trend.hasLevelled()
                                    && !trend.isSettling(notableBytes)));
        }
    }

    private static Finding finding(RunSummary summary, FloorTrend trend, long heapBytes) {
        HeapFloor first = trend.first();
        HeapFloor last = trend.last();
        long spanNanos = last.atNanos() - first.atNanos();
        String message =
                "Possible leak: the data that survived collection rose steadily from " + Amounts.size(first.bytes())
                        + " to " + Amounts.size(last.bytes()) + " in " + Amounts.duration(spanNanos) + ".";
        boolean isImminent = false;
        if (summary.run().maxHeapBytes().isPresent()) {
            long leftNanos = trend.nanosToGrow(heapBytes - last.bytes());
            isImminent = leftNanos < spanNanos;
            message += " At that rate the " + Amounts.size(heapBytes) + " heap is full "
                    + (leftNanos == 0 ? "already." : "about " + Amounts.duration(leftNanos) + " later.");
        }
        boolean isBrief = spanNanos < 600e9;
        String line = "A line through " + Amounts.count(trend.floors().size(), "floor") + " rises by "
                + Amounts.size(trend.bytesPerNano() * (isBrief ? 1e9 : 3600e9)) + (isBrief ? " a second" : " an hour")
                + ", with R² " + Amounts.fixed(trend.rSquared(), 2) + ".";
        return Finding.builder(NAME, isImminent ? Severity.CRITICAL : Severity.WARNING, message)
                .gcIds(Stream.of(first, trend.floors().get(trend.floors().size() / 2), last)
                        .flatMap(floor -> floor.id().stream().boxed())
                        .distinct()
                        .toList())
                .evidence(List.of(line, trend.timeBought(heapBytes)))
                .explains(HeapSymptoms.and(HeapSizeRule.NAME, "survivor-copying", "gc-overhead"))
                .actions(advice(summary))
                .build();
    }

    private static List<Action> advice(RunSummary summary) {
        boolean isHotSpot = summary.run().isHotSpot();
        List<Action> actions = new ArrayList<>();
        actions.add(Action.of("Take two heap dumps some time apart" + (isHotSpot ? " (jcmd PID GC.heap_dump FILE)" : "")
                + " and compare what grew. No GC flag cures a leak."));
        if (isHotSpot) {
            actions.add(Action.of("Have the JVM dump its heap when it runs out, to show what holds the memory.")
                    .adding("-XX:+HeapDumpOnOutOfMemoryError"));
        }
        actions.add(Action.of("If it is a cache or a data set that is still filling, bound it or give it"
                + summary.liveSet()
                        .map(live -> " a heap of " + Amounts.size(live.largerHeapBytes()) + " or more.")
                        .orElse(" more heap.")));
        return actions;
    }
}
