package org.pauselens.live.prometheus;

import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.StopFinder;
import org.pauselens.api.event.ThreadDelay;

/** The cost beside the pauses: whole stops, stalls and pacing, cycles, and the collector's CPU time. */
final class CostMetrics {
    /** A safepoint is logged just after its pauses. If none has come by then, the log has none. */
    private static final long SAFEPOINT_WAIT_NANOS = 1_000_000_000;

    final StopFinder stopFinder;

    private final MetricFamily stalled;
    private final MetricFamily cycles;
    private final MetricFamily cpu;
    private long lastPauseAtNanos = System.nanoTime();

    CostMetrics(MetricRegistry registry) {
        MetricFamily stops = registry.histogram(
                "stop_seconds", "Stops of the whole program. Pauses within one safepoint are one stop.", 1);
        stopFinder = new StopFinder(stop -> stops.of().observe(stop.durationNanos()));
        stalled = registry.counter(
                "stalled_seconds_total",
                "Stalls and pacing, added up over all threads.",
                RunMetrics.MOST_NAMES,
                "kind");
        cycles = registry.histogram("cycle_seconds", "Concurrent cycles.", RunMetrics.MOST_NAMES, "cause");
        cpu = registry.counter(
                "gc_cpu_seconds_total", "User and system time of the pauses, without concurrent work.", 1);
    }

    /** Only Shenandoah's logs can hide stalls, so with any other collector the count starts at 0. */
    void describe(Run run) {
        if (run.collector()
                .filter(name -> !name.equals(Names.Collector.SHENANDOAH))
                .isPresent()) {
            stalled.of(ThreadDelay.ALLOCATION_STALL);
        }
    }

    void add(Pause pause) {
        lastPauseAtNanos = System.nanoTime();
        stopFinder.onPause(pause);
        pause.cpu().ifPresent(times -> cpu.of().add((double) (times.userNanos() + times.systemNanos())));
    }

    void add(ThreadDelay delay) {
        stalled.of(delay.kind()).add((double) delay.durationNanos());
    }

    void add(ConcurrentPhase phase) {
        if (phase.isCycle()) {
            phase.durationNanos()
                    .ifPresent(nanos -> cycles.of(phase.cause().orElse("")).observe(nanos));
        }
    }

    void beforeScrape() {
        if (System.nanoTime() - lastPauseAtNanos > SAFEPOINT_WAIT_NANOS) {
            stopFinder.flush();
        }
    }
}
