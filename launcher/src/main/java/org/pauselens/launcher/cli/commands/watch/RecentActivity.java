package org.pauselens.launcher.cli.commands.watch;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.summary.fold.HeapProgress;

/** The last minutes of a run. Events come on the reading's thread, and any thread may take a view. */
final class RecentActivity implements RunListener {
    private static final int KEPT_PAUSES = 200;
    private static final int MOST_STEPS = 100_000;

    private final Deque<Pause> pauses = new ArrayDeque<>();
    private final Deque<ActivityWindow.Step> steps = new ArrayDeque<>();
    private final HeapProgress heap;
    private final LongSupplier clockNanos;
    private long firstNanos = Long.MAX_VALUE;
    private long latestNanos = Long.MIN_VALUE;
    private long latestCameAtNanos;
    private long allocatedUpToNanos = Long.MIN_VALUE;
    private long allocatedBytes;

    RecentActivity(Run run, LongSupplier clockNanos) {
        this.heap = new HeapProgress(run);
        this.clockNanos = clockNanos;
        run.first().ifPresent(first -> firstNanos = first.nanos());
    }

    @Override
    public synchronized void onEvent(Event event) {
        heap.onEvent(event);
        event.deliverTo(this);
    }

    @Override
    public synchronized void onUpdate(Run run) {
        heap.onUpdate(run);
    }

    @Override
    public void onPause(Pause pause) {
        if (pauses.size() == KEPT_PAUSES) {
            pauses.removeLast();
        }
        pauses.addFirst(pause);
        add(pause, ActivityWindow.Sort.PAUSE, pause.durationNanos());
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        if (phase.isCycle() || phase.heap().isPresent()) {
            add(phase, ActivityWindow.Sort.CONCURRENT, phase.durationNanos().orElse(0));
        }
    }

    @Override
    public void onAllocationStall(AllocationStall stall) {
        add(stall, ActivityWindow.Sort.STALL, stall.durationNanos());
    }

    @Override
    public void onThreadDelay(ThreadDelay delay) {
        add(delay, ActivityWindow.Sort.STALL, delay.durationNanos());
    }

    @Override
    public void onGap(Gap gap) {
        add(gap, ActivityWindow.Sort.GAP, gap.durationNanos().orElse(0));
        allocatedUpToNanos = Long.MIN_VALUE;
    }

    private void add(Event event, ActivityWindow.Sort sort, long nanos) {
        Timestamp start = event.start().orElse(null);
        if (start == null) {
            return;
        }
        // Pacing is a sum over threads, so a stall does not move the clock.
        long endNanos = start.nanos() + (sort == ActivityWindow.Sort.STALL ? 0 : nanos);
        firstNanos = Math.min(firstNanos, start.nanos());
        if (endNanos >= latestNanos) {
            latestNanos = endNanos;
            latestCameAtNanos = clockNanos.getAsLong();
        }
        long grownBytes = heap.allocatedBytes() - allocatedBytes;
        long overNanos = grownBytes > 0 && allocatedUpToNanos != Long.MIN_VALUE ? endNanos - allocatedUpToNanos : 0;
        allocatedBytes += grownBytes;
        if (grownBytes > 0
                || (allocatedUpToNanos == Long.MIN_VALUE && heap.afterBytes().isPresent())) {
            allocatedUpToNanos = endNanos;
        }
        steps.addLast(
                new ActivityWindow.Step(sort, endNanos, nanos, heap.afterBytes().orElse(-1), grownBytes, overNanos));
        while (steps.size() > MOST_STEPS || steps.getFirst().endNanos() < endNanos - ActivityWindow.KEPT_NANOS) {
            steps.removeFirst();
        }
    }

    /** The latest first. */
    synchronized List<Pause> pauses() {
        return List.copyOf(pauses);
    }

    /** Absent without timestamps. A quiet JVM logs nothing, so its clock is taken to have run on since its last event. */
    synchronized Optional<ActivityWindow> window() {
        long nowNanos = latestNanos + (clockNanos.getAsLong() - latestCameAtNanos);
        return steps.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new ActivityWindow(List.copyOf(steps), firstNanos, nowNanos).last(ActivityWindow.KEPT_NANOS));
    }
}
