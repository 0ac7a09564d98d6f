package org.pauselens.summary;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.SequenceProvider;

/** Folds one run's events into a summary, in bounded memory. Not thread-safe. */
public final class Summariser implements RunListener {

    private final Totals totals;
    private final HeapTracker heap;
    private final Cohorts cohorts = new Cohorts();
    private final CoverageTracker coverage = new CoverageTracker();
    private final PauseSampler sampler = new PauseSampler();
    private final CappedWarnings warnings = new CappedWarnings(200);
    private Run run;
    private @Nullable TimelineSlots timeline;

    public Summariser(Run run, SequenceProvider sequences) {
        this.run = run;
        this.totals = new Totals(sequences);
        this.heap = new HeapTracker(totals.heap);
    }

    @Override
    public void onPause(Pause pause) {
        totals.add(run.name(), pause);
        cohorts.add(pause);
        sampler.add(pause);
        heap.add(pause, coverage.cover(pause, pause.durationNanos()));
        Timestamp start = pause.start().orElse(null);
        if (start != null) {
            timeline(start).addPause(start.nanos(), pause);
        }
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        (phase.isCycle() ? totals.cycles : totals.cycleParts).add(phase);
        // Not covered: a cycle may have begun before the input did, and pauses of that time are not in it.
        Timestamp start = phase.start().orElse(null);
        OptionalLong endNanos = start == null
                ? OptionalLong.empty()
                : OptionalLong.of(start.nanos() + phase.durationNanos().orElse(0));
        heap.add(phase, endNanos);
        if (start != null && phase.heap().isPresent()) {
            timeline(start).addHeap(start.nanos(), phase.heap().get());
        }
    }

    @Override
    public void onHeapSample(HeapSample sample) {
        heap.add(sample, coverage.cover(sample, 0));
        sample.start().ifPresent(start -> timeline(start).addHeap(start.nanos(), sample.heap()));
    }

    @Override
    public void onSafepoint(Safepoint safepoint) {
        totals.safepoints.add(safepoint);
        coverage.cover(safepoint, 0);
    }

    @Override
    public void onAllocationStall(AllocationStall stall) {
        totals.stalls.add(stall.durationNanos());
        coverage.cover(stall, stall.durationNanos());
        Timestamp start = stall.start().orElse(null);
        if (start != null) {
            timeline(start).addStall(start.nanos(), stall.durationNanos());
        }
    }

    @Override
    public void onGap(Gap gap) {
        coverage.add(gap);
        heap.interrupt();
        cohorts.interrupt();
    }

    @Override
    public void onWarning(String message) {
        warnings.add(message);
    }

    @Override
    public void onIncomplete(String reason) {
        coverage.addReason(reason);
        onWarning(reason);
    }

    @Override
    public void onUpdate(Run updated) {
        run = updated;
    }

    @Override
    public void onEnd(Run last) {
        run = last;
    }

    private TimelineSlots timeline(Timestamp firstEvent) {
        if (timeline == null) {
            Timestamp first = run.first().orElse(firstEvent);
            timeline = new TimelineSlots(first.nanos() < firstEvent.nanos() ? first : firstEvent);
        }
        return timeline;
    }

    /** The summary of the events so far. More may follow. */
    public Summary snapshot() {
        flushPhases();
        Totals copy = new Totals(totals.budget.sequences());
        copy.merge(totals);
        return summarise(copy);
    }

    /** The summary of the whole run. It takes over this object's state, so this is the last call. */
    public Summary finish() {
        flushPhases();
        return summarise(totals);
    }

    private void flushPhases() {
        for (KindTotals kind : totals.kinds.values()) {
            kind.phases.flushAll();
        }
    }

    private Summary summarise(Totals target) {
        OptionalLong elapsedNanos = coverage.elapsedNanos(run);
        long pauses = 0;
        long pausedNanos = 0;
        for (KindTotals kind : target.kinds.values()) {
            pauses += kind.durations.count();
            pausedNanos += kind.durations.sum();
        }
        if (run.pausesLogged() || pauses > 0) {
            target.paused.add(pausedNanos, elapsedNanos);
            target.pauseCount.add(pauses, elapsedNanos);
        }
        if (elapsedNanos.isPresent()) {
            target.elapsed.add(elapsedNanos.getAsLong(), elapsedNanos);
        }
        heap.addRatesTo(target.heap, run);
        target.slowest.rename(run.name());

        List<String> allWarnings = warnings.toList(run.name() + ": ", " more warnings");
        totals.budget.warn(allWarnings);
        Course course = new Course(
                cohorts.view(),
                Optional.ofNullable(timeline == null ? null : timeline.view()),
                heap.lastAfterBytes(),
                sampler.sample());
        Summary bare = new Summary(
                run, new Figures(target), course, List.of(), Diagnosis.NONE, allWarnings, coverage.omissions(run));
        return bare.with(Diagnosis.NONE.lacking(MissingDetails.of(bare)));
    }
}
