package org.pauselens.summary.fold;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.AllocationCount;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.StopFinder;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.summary.CappedWarnings;
import org.pauselens.summary.Diagnosis;
import org.pauselens.summary.MissingLogging;
import org.pauselens.summary.Summary;
import org.pauselens.summary.events.EpisodeFinder;
import org.pauselens.summary.events.EventRecorder;
import org.pauselens.summary.events.PackedEvents;
import org.pauselens.summary.history.CohortTracker;
import org.pauselens.summary.history.CrowdFinder;
import org.pauselens.summary.history.PauseSampler;
import org.pauselens.summary.history.RunHistory;
import org.pauselens.summary.history.TimelineSlots;
import org.pauselens.summary.totals.DerivedFigures;
import org.pauselens.summary.totals.Totals;

/** Folds one run's events into a summary, in bounded memory. Not thread-safe. */
public final class Summariser implements RunListener {

    private final Totals totals;
    private final HeapTracker heap;
    private final StopFinder stops;
    private final CrowdFinder crowd = new CrowdFinder();
    private final CohortTracker cohorts = new CohortTracker();
    private final EventRecorder events = new EventRecorder();
    private final CoverageTracker coverage = new CoverageTracker(events::addGap);
    private final PauseSampler sampler = new PauseSampler();
    private final CappedWarnings warnings = new CappedWarnings(200);
    private Run run;
    private @Nullable TimelineSlots timeline;

    public Summariser(Run run, SequenceProvider sequences) {
        this.run = run;
        this.totals = new Totals(sequences);
        this.heap = new HeapTracker(totals.heap);
        this.stops = new StopFinder(totals.cost.stops::add);
    }

    @Override
    public void onPause(Pause pause) {
        totals.add(run.name(), pause);
        cohorts.add(pause);
        sampler.add(pause);
        heap.add(pause, coverage.cover(pause, pause.durationNanos()));
        stops.onPause(pause);
        pause.start().ifPresent(start -> {
            timeline(start).addPause(start.nanos(), pause);
            crowd.addPause(start, pause.durationNanos());
            events.addPause(start, pause, HeapTracker.collects(pause));
        });
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        (phase.isCycle() ? totals.cycles : totals.cycleParts).add(phase);
        if (phase.isCycle()) {
            phase.cause().ifPresent(totals.cost::addCycle);
        }
        // A cycle does not widen the elapsed time: it may have begun before the input, which lacks the pauses of then.
        Timestamp start = phase.start().orElse(null);
        OptionalLong endNanos = start == null
                ? OptionalLong.empty()
                : OptionalLong.of(start.nanos() + phase.durationNanos().orElse(0));
        Optional<Occupancy> collected = heap.add(phase, endNanos);
        if (start != null) {
            phase.heap().ifPresent(sizes -> timeline(start).addHeap(start.nanos(), sizes));
            events.addConcurrent(start, phase, collected);
        }
    }

    @Override
    public void onHeapSample(HeapSample sample) {
        heap.add(sample, coverage.cover(sample, 0));
        sample.start().ifPresent(start -> {
            timeline(start).addHeap(start.nanos(), sample.heap());
            events.addHeapSize(start, "Heap sample", sample.heap());
        });
    }

    @Override
    public void onSafepoint(Safepoint safepoint) {
        totals.safepoints.add(safepoint);
        stops.onSafepoint(safepoint);
        coverage.cover(safepoint, 0);
    }

    @Override
    public void onAllocationStall(AllocationStall stall) {
        totals.stalls.add(stall.durationNanos());
        coverage.cover(stall, stall.durationNanos());
        stall.start().ifPresent(start -> timeline(start).addStall(start.nanos(), stall.durationNanos()));
        onThreadDelay(ThreadDelay.of(stall));
    }

    @Override
    public void onThreadDelay(ThreadDelay delay) {
        totals.cost.add(run.name(), delay);
        delay.start().ifPresent(start -> {
            crowd.addStall(start, delay);
            events.addStall(start, delay);
        });
    }

    @Override
    public void onAllocationCount(AllocationCount count) {
        heap.add(count);
    }

    @Override
    public void onGap(Gap gap) {
        coverage.add(gap);
        stops.onGap(gap);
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

        Totals copy = new Totals(totals.limits.sequences());
        copy.merge(totals);
        return summarise(copy);
    }

    /** The summary of the whole run. It takes over this object's state, so this is the last call. */
    public Summary finish() {

        return summarise(totals);
    }

    private Summary summarise(Totals target) {
        stops.peek(target.cost.stops::add);
        target.endRun(run, coverage.elapsedNanos(run));
        heap.addRatesTo(target.heap, run);

        List<String> allWarnings = warnings.toList(run.name() + ": ", " more warnings");
        totals.limits.warn(allWarnings);
        Optional<PackedEvents> listed = coverage.first(run)
                .filter(first -> timeline != null)
                .map(first -> events.view(first, coverage.spanNanos(run).orElse(0)));
        RunHistory history = new RunHistory(
                cohorts.view(),
                Optional.ofNullable(timeline == null ? null : timeline.view()),
                heap.lastAfterBytes(),
                sampler.sample(),
                crowd.find(coverage.elapsedNanos(run)),
                listed.map(EpisodeFinder::find).orElse(List.of()));
        Summary bare = new Summary(
                run,
                new DerivedFigures(target),
                history,
                List.of(),
                Diagnosis.NONE,
                allWarnings,
                coverage.omissions(run));
        return bare.withEvents(listed).with(Diagnosis.NONE.lacking(MissingLogging.of(bare)));
    }
}
