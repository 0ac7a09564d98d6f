package org.pauselens.live.prometheus;

import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.ThreadDelay;

/** Turns events into metrics. Counts go on across a restart of the JVM; gauges start afresh. Thread-safe. */
final class RunMetrics implements RunListener {
    static final int MOST_NAMES = 32;

    private final MetricRegistry registry = new MetricRegistry();
    private final MetricFamily pauses =
            registry.histogram("pause_seconds", "Stop-the-world collection pauses.", MOST_NAMES, "kind");
    private final MetricFamily marks = registry.counter(
            "pause_marks_total", "Pauses that bore a mark, such as Evacuation Failure.", MOST_NAMES, "mark");
    private final MetricFamily safepoints =
            registry.histogram("safepoint_seconds", "Stops of all threads, for a collection or anything else.", 1);
    private final MetricFamily stalls =
            registry.histogram("allocation_stall_seconds", "Waits of one thread for memory.", 1);
    private final CostMetrics cost = new CostMetrics(registry);
    private final PhaseMetrics phases = new PhaseMetrics(registry);
    private final HeapMetrics heap = new HeapMetrics(registry);
    private final MetricFamily jvm = registry.gauge("jvm_info", "The JVM being read.", 1, "collector", "version");
    private final MetricFamily runs = registry.counter("runs_total", "Lives of a JVM that have been read.", 1);
    private final MetricFamily warnings =
            registry.counter("warnings_total", "Parts of the log that could not be read.", 1);

    RunMetrics() {
        runs.of();
        warnings.of();
    }

    synchronized String text() {
        cost.beforeScrape();
        return registry.text();
    }

    synchronized void startRun(Run run) {
        runs.of().add(1);
        registry.clearGauges();
        cost.stopFinder.flush();
        onUpdate(run);
    }

    @Override
    public synchronized void onUpdate(Run run) {
        jvm.clear();
        jvm.of(run.collector().orElse(""), run.jdkVersion().orElse("")).set(1);
        heap.describe(run);
        cost.describe(run);
    }

    @Override
    public synchronized void onPause(Pause pause) {
        pauses.of(pause.kind()).observe(pause.durationNanos());
        pause.marks().forEach(mark -> marks.of(mark).add(1));
        cost.add(pause);
        phases.add(pause);
        heap.add(pause);
    }

    @Override
    public synchronized void onConcurrentPhase(ConcurrentPhase phase) {
        phase.heap().ifPresent(heap::collected);
        cost.add(phase);
    }

    @Override
    public synchronized void onHeapSample(HeapSample sample) {
        heap.collected(sample.heap());
    }

    @Override
    public synchronized void onSafepoint(Safepoint safepoint) {
        safepoints.of().observe(safepoint.stoppedNanos());
        cost.stopFinder.onSafepoint(safepoint);
    }

    @Override
    public synchronized void onAllocationStall(AllocationStall stall) {
        stalls.of().observe(stall.durationNanos());
        cost.add(ThreadDelay.of(stall));
    }

    @Override
    public synchronized void onThreadDelay(ThreadDelay delay) {
        cost.add(delay);
    }

    @Override
    public synchronized void onGap(Gap gap) {
        cost.stopFinder.onGap(gap);
    }

    @Override
    public synchronized void onEnd(Run run) {
        cost.stopFinder.flush();
    }

    @Override
    public synchronized void onWarning(String message) {
        warnings.of().add(1);
    }
}
