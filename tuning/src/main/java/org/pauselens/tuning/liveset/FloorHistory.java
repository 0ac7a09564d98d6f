package org.pauselens.tuning.liveset;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.summary.RunSummary;

/**
 * The lowest floor in each of up to 64 time slots, which double in width as the run grows. The slots count only the time
 * in which the program ran, so hours of full collections in an exhausted heap do not flatten the rise that led to them.
 */
public final class FloorHistory implements RunListener {
    private static final int SLOTS = 64;

    private final FloorFinder finder;
    private List<HeapFloor> floors = new ArrayList<>();
    private long originNanos;
    private long slotNanos = 1_000_000;
    private long pausedNanos;
    private long pausedBeforeMarkingNanos;
    private boolean untimed;

    public FloorHistory(Run run) {
        finder = new FloorFinder(run, (event, id, bytes, isLoose) -> add(event, id, bytes));
    }

    @Override
    public void onUpdate(Run run) {
        finder.onUpdate(run);
    }

    @Override
    public void onGap(Gap gap) {
        finder.onGap(gap);
    }

    @Override
    public void onPause(Pause pause) {
        finder.onPause(pause);
        if (startsMarking(pause)) {
            pausedBeforeMarkingNanos = pausedNanos;
        }
        pausedNanos += pause.durationNanos();
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        finder.onConcurrentPhase(phase);
    }

    /** Whether any floor was dropped because it had no timestamp. */
    public boolean untimed() {
        return untimed;
    }

    private void add(Event event, OptionalLong id, long bytes) {
        if (event.start().isEmpty()) {
            untimed = true;
            return;
        }
        long atNanos = event.start().get().nanos();
        HeapFloor floor = new HeapFloor(
                atNanos, atNanos - (startsMarking(event) ? pausedBeforeMarkingNanos : pausedNanos), bytes, id);
        if (floors.isEmpty()) {
            originNanos = floor.runningNanos();
        }
        append(floor);
        while (floors.size() > SLOTS) {
            List<HeapFloor> finer = floors;
            floors = new ArrayList<>();
            slotNanos *= 2;
            finer.forEach(this::append);
        }
    }

    private static boolean startsMarking(Event event) {
        return event instanceof Pause pause
                && (pause.kind().equals(Names.Kind.YOUNG_CONCURRENT_START)
                        || pause.kind().equals(Names.Kind.INITIAL_MARK));
    }

    private void append(HeapFloor floor) {
        int last = floors.size() - 1;
        if (last < 0 || slot(floor) > slot(floors.get(last))) {
            floors.add(floor);
        } else if (floor.bytes() < floors.get(last).bytes()
                && floor.atNanos() >= floors.get(last).atNanos()) {
            floors.set(last, floor);
        }
    }

    private long slot(HeapFloor floor) {
        return (floor.runningNanos() - originNanos) / slotNanos;
    }

    /** The trend of the floors after a share of the run; absent if there are under three, or no timestamps. */
    public Optional<FloorTrend> trendAfter(double warmUpShare, RunSummary summary) {
        if (summary.timeline().isEmpty() || summary.elapsedNanos().isEmpty()) {
            return Optional.empty();
        }
        long runningNanos = Math.max(1, summary.elapsedNanos().getAsLong() - pausedNanos);
        long fromNanos = summary.timeline().get().origin().nanos() + (long) (warmUpShare * runningNanos);
        List<HeapFloor> kept = withoutEnding(floors.stream()
                .filter(floor -> floor.runningNanos() >= fromNanos)
                .toList());
        return kept.size() < 3 ? Optional.empty() : Optional.of(FloorTrend.through(kept, runningNanos));
    }

    /** A drop to under half in the last three floors is left out: the program was ending. */
    private static List<HeapFloor> withoutEnding(List<HeapFloor> found) {
        for (int end = found.size() - 1; end >= Math.max(1, found.size() - 3); end--) {
            if (found.get(found.size() - 1).bytes() < found.get(end - 1).bytes() / 2
                    && found.get(end).bytes() < found.get(end - 1).bytes() / 2) {
                return found.subList(0, end);
            }
        }
        return found;
    }
}
