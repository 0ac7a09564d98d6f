package org.pauselens.diagnoses.rules.heap;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.liveset.FloorFinder;
import org.pauselens.diagnoses.liveset.FloorTrend;
import org.pauselens.diagnoses.liveset.HeapFloor;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** A live set that keeps growing, as in a leak. */
public final class LiveSetGrowthRule extends BuiltInRule {
    private static final Threshold FLOORS = number("floors", "5", "collections of the whole heap needed for a trend");
    private static final Threshold WARM_UP = share("warm-up", "10%", "the start of the run, which is ignored");
    private static final Threshold FIT = number("fit", "0.8", "R² of a straight line through the floors");
    private static final Threshold GROWTH = share("growth", "10%", "the rise, as a share of the maximum heap");

    /** The floors must span this share of the run. A shorter rise is taken for caches that were filling. */
    private static final double MIN_SPAN = 0.4;

    private static final double MIN_LATE_PACE = 0.25;
    private static final double FULL_HEAP = 0.9;

    public LiveSetGrowthRule() {
        super(RuleNames.LIVE_SET_GROWTH, "the live set keeps growing: a possible leak", FLOORS, WARM_UP, FIT, GROWTH);
    }

    @Override
    public Check start(RuleContext context) {
        return new LiveSetGrowthCheck(context);
    }

    private final class LiveSetGrowthCheck extends RunCheck {
        private final FloorFinder finder = new FloorFinder(run());

        LiveSetGrowthCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            finder.onPause(pause);
        }

        @Override
        public void onConcurrentPhase(ConcurrentPhase phase) {
            finder.onConcurrentPhase(phase);
        }

        @Override
        public void onUpdate(Run run) {
            super.onUpdate(run);
            finder.onUpdate(run);
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (summary.timeline().isEmpty() || summary.elapsedNanos().isEmpty()) {
                return finder.untimed() ? cannotTell(summary, LogDetail.TIMESTAMPS) : Verdict.clear();
            }
            long elapsedNanos = summary.elapsedNanos().getAsLong();
            List<HeapFloor> floors = finder.floors()
                    .since(summary.timeline().get().origin().nanos() + (long) (value(WARM_UP) * elapsedNanos));
            long heapBytes = RunLookup.heapBytes(summary);
            if (floors.size() < Math.max(3, value(FLOORS)) || heapBytes == 0) {
                return Verdict.clear();
            }
            HeapFloor first = floors.get(0);
            HeapFloor last = floors.get(floors.size() - 1);
            FloorTrend line = FloorTrend.through(floors);
            long spanNanos = last.atNanos() - first.atNanos();
            double growthBytes = Math.min(line.bytesPerNano() * spanNanos, (double) (last.bytes() - first.bytes()));
            boolean full = last.bytes() >= FULL_HEAP * heapBytes;
            boolean rising = line.rSquared() > value(FIT)
                    && growthBytes > value(GROWTH) * heapBytes
                    && (full || (spanNanos >= MIN_SPAN * elapsedNanos && !hasLevelled(floors, line)));
            return rising ? found(summary, floors, line) : Verdict.clear();
        }

        private static boolean hasLevelled(List<HeapFloor> floors, FloorTrend whole) {
            List<HeapFloor> late = floors.subList(floors.size() - Math.max(3, floors.size() * 2 / 5), floors.size());
            return FloorTrend.through(late).bytesPerNano() < MIN_LATE_PACE * whole.bytesPerNano();
        }

        private Verdict found(RunSummary summary, List<HeapFloor> floors, FloorTrend line) {
            HeapFloor first = floors.get(0);
            HeapFloor last = floors.get(floors.size() - 1);
            long spanNanos = last.atNanos() - first.atNanos();
            String message =
                    "Possible leak: the data that survived collection rose steadily from " + Amounts.size(first.bytes())
                            + " to " + Amounts.size(last.bytes()) + " in " + Amounts.duration(spanNanos) + ".";
            OptionalLong maxBytes = summary.run().maxHeapBytes();
            boolean imminent = false;
            if (maxBytes.isPresent()) {
                double leftNanos = Math.max(0, maxBytes.getAsLong() - last.bytes()) / line.bytesPerNano();
                imminent = leftNanos < spanNanos;
                message += " At that rate the " + Amounts.size(maxBytes.getAsLong()) + " heap is full "
                        + (leftNanos == 0
                                ? "already."
                                : "about " + Amounts.duration(Math.round(leftNanos)) + " later.");
            }
            List<Long> ids = Stream.of(first, floors.get(floors.size() / 2), last)
                    .flatMap(floor -> floor.id().stream().boxed())
                    .distinct()
                    .toList();
            boolean brief = spanNanos < 600e9;
            return finding(summary, imminent ? Severity.CRITICAL : Severity.WARNING, message)
                    .ids(ids)
                    .evidence("A line through " + Amounts.count(floors.size(), "floor") + " rises by "
                            + Amounts.size(line.bytesPerNano() * (brief ? 1e9 : 3600e9))
                            + (brief ? " a second" : " an hour") + ", with R² " + Amounts.fixed(line.rSquared(), 2)
                            + ".")
                    .explains(RuleNames.THRASHING, RuleNames.FULL_GC, RuleNames.EVACUATION_FAILURE)
                    .explains(RuleNames.ALLOCATION_STALL, RuleNames.DEGENERATED_GC, RuleNames.CONTINUOUS_MARKING)
                    .explains(RuleNames.PREMATURE_PROMOTION, RuleNames.SURVIVOR_COPYING, RuleNames.GC_OVERHEAD)
                    .advise("Take two heap dumps some time apart (jcmd PID GC.heap_dump FILE) and compare what grew."
                            + " No GC flag cures a leak.")
                    .advise("If it is a cache or a data set that is still filling, bound it or size the heap for it.")
                    .verdict();
        }
    }
}
