package org.pauselens.diagnoses;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** A heap whose floor keeps rising. */
public final class LiveSetGrowth extends BuiltInRule {
    private static final Threshold FLOORS = number("floors", "5", "collections of the whole heap needed for a trend");
    private static final Threshold WARM_UP = share("warm-up", "10%", "the start of the run, which is ignored");
    private static final Threshold FIT = number("fit", "0.8", "R² of a straight line through the floors");
    private static final Threshold GROWTH = share("growth", "10%", "the rise, as a share of the maximum heap");

    /** A rise that stopped earlier than this share of the run before its end was the program filling its caches. */
    private static final double MIN_SPAN = 0.4;

    private static final double MIN_LATE_PACE = 0.25;
    private static final double FULL_HEAP = 0.9;

    public LiveSetGrowth() {
        super(RuleNames.LIVE_SET_GROWTH, "the live set keeps growing: a possible leak", FLOORS, WARM_UP, FIT, GROWTH);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final FloorFinder finder;

        State(RuleContext context) {
            this.context = context;
            this.finder = new FloorFinder(context.run());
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
            finder.onUpdate(run);
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (summary.timeline().isEmpty() || summary.elapsedNanos().isEmpty()) {
                return finder.untimed() ? Runs.cannotTell(summary, LogDetail.TIMESTAMPS) : Verdict.clear();
            }
            long elapsedNanos = summary.elapsedNanos().getAsLong();
            List<Floors.Floor> floors = finder.floors()
                    .since(summary.timeline().get().origin().nanos() + (long) (context.value(WARM_UP) * elapsedNanos));
            long heapBytes = Runs.heapBytes(summary);
            if (floors.size() < Math.max(3, context.value(FLOORS)) || heapBytes == 0) {
                return Verdict.clear();
            }
            Floors.Floor first = floors.get(0);
            Floors.Floor last = floors.get(floors.size() - 1);
            Floors.Line line = Floors.Line.through(floors);
            long spanNanos = last.atNanos() - first.atNanos();
            double growthBytes = Math.min(line.bytesPerNano() * spanNanos, (double) (last.bytes() - first.bytes()));
            boolean full = last.bytes() >= FULL_HEAP * heapBytes;
            boolean rising = line.rSquared() > context.value(FIT)
                    && growthBytes > context.value(GROWTH) * heapBytes
                    && (full || (spanNanos >= MIN_SPAN * elapsedNanos && !hasLevelled(floors, line)));
            return rising ? found(summary, floors, line) : Verdict.clear();
        }

        private static boolean hasLevelled(List<Floors.Floor> floors, Floors.Line whole) {
            List<Floors.Floor> late = floors.subList(floors.size() - Math.max(3, floors.size() * 2 / 5), floors.size());
            return Floors.Line.through(late).bytesPerNano() < MIN_LATE_PACE * whole.bytesPerNano();
        }

        private Verdict found(RunSummary summary, List<Floors.Floor> floors, Floors.Line line) {
            Floors.Floor first = floors.get(0);
            Floors.Floor last = floors.get(floors.size() - 1);
            long spanNanos = last.atNanos() - first.atNanos();
            String message =
                    "Possible leak: the data that survived collection rose steadily from " + Words.size(first.bytes())
                            + " to " + Words.size(last.bytes()) + " in " + Words.time(spanNanos) + ".";
            OptionalLong maxBytes = summary.run().maxHeapBytes();
            boolean imminent = false;
            if (maxBytes.isPresent()) {
                double leftNanos = Math.max(0, maxBytes.getAsLong() - last.bytes()) / line.bytesPerNano();
                imminent = leftNanos < spanNanos;
                message += " At that rate the " + Words.size(maxBytes.getAsLong()) + " heap is full "
                        + (leftNanos == 0 ? "already." : "about " + Words.time(leftNanos) + " later.");
            }
            Set<Long> ids = new LinkedHashSet<>();
            for (Floors.Floor floor : List.of(first, floors.get(floors.size() / 2), last)) {
                if (floor.id().isPresent()) {
                    ids.add(floor.id().getAsLong());
                }
            }
            boolean brief = spanNanos < 600e9;
            return new Draft(
                            RuleNames.LIVE_SET_GROWTH,
                            context,
                            summary,
                            imminent ? Severity.CRITICAL : Severity.WARNING,
                            message)
                    .ids(List.copyOf(ids))
                    .evidence("A line through " + Words.count(floors.size(), "floor") + " rises by "
                            + Words.size(line.bytesPerNano() * (brief ? 1e9 : 3600e9))
                            + (brief ? " a second" : " an hour")
                            + ", with R² " + Words.number(line.rSquared()) + ".")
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
