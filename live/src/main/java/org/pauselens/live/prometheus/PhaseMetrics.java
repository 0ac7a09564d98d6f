package org.pauselens.live.prometheus;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;

/** The phases of pauses, their workers and the weak tables. A phase is known by its name and its parents' path. */
final class PhaseMetrics {
    static final int MOST_PHASES = 200;

    private final MetricFamily times;
    private final MetricFamily slowestWorker;
    private final MetricFamily averageWorker;
    private final MetricFamily weakEntries;
    private final MetricFamily weakDead;

    PhaseMetrics(MetricRegistry registry) {
        times = registry.histogram(
                "phase_seconds", "A phase's part of each pause in which it ran.", MOST_PHASES, "parent", "phase");
        slowestWorker = registry.counter(
                "phase_slowest_worker_seconds_total",
                "Time of the slowest worker, where a phase had several.",
                MOST_PHASES,
                "parent",
                "phase");
        averageWorker = registry.counter(
                "phase_average_worker_seconds_total",
                "Time of the average worker, where a phase had several.",
                MOST_PHASES,
                "parent",
                "phase");
        weakEntries = registry.gauge(
                "weak_table_entries",
                "Entries in a weak table when it was last cleaned.",
                RunMetrics.MOST_NAMES,
                "table");
        weakDead = registry.counter(
                "weak_table_dead_total", "Dead entries met in a weak table.", RunMetrics.MOST_NAMES, "table");
    }

    void add(Pause pause) {
        // A phase that ran twice in a pause is one observation.
        Map<MetricFamily.Series, Long> nanos = new LinkedHashMap<>();
        add("", pause.phases(), nanos);
        nanos.forEach(MetricFamily.Series::observe);
    }

    private void add(String parent, List<Phase> phases, Map<MetricFamily.Series, Long> nanos) {
        for (Phase phase : phases) {
            if (phase.isTimestamp()) {
                continue;
            }
            if (phase.countsTowardParent()) {
                nanos.merge(times.of(parent, phase.name()), phase.durationNanos(), Long::sum);
            }
            phase.workers().filter(workers -> workers.workers() > 1).ifPresent(workers -> {
                slowestWorker.of(parent, phase.name()).add((double) workers.max());
                averageWorker.of(parent, phase.name()).add(workers.average());
            });
            addWeakTable(phase);
            if (!phase.children().isEmpty()) {
                add(parent.isEmpty() ? phase.name() : parent + "/" + phase.name(), phase.children(), nanos);
            }
        }
    }

    private void addWeakTable(Phase phase) {
        for (WorkItem item : phase.items()) {
            if (item.name().equals("Total")) {
                weakEntries.of(phase.name()).set((double) item.count());
            } else if (item.name().equals("Dead")) {
                weakDead.of(phase.name()).add((double) item.count());
            }
        }
    }
}
