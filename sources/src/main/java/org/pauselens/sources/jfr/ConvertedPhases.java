package org.pauselens.sources.jfr;

import static org.pauselens.sources.jfr.RecordedFields.numbers;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import jdk.jfr.consumer.RecordedEvent;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.ParserLimits;

/** Gathers the {@code org.pauselens.Phase} events that come before their pause, parents first. */
final class ConvertedPhases {
    private record Row(int depth, Phase phase) {}

    private final Deque<Row> rows = new ArrayDeque<>();
    private final List<WorkItem> items = new ArrayList<>();

    /** Takes a work item of the next phase. */
    void addItem(RecordedEvent event) {
        String name = event.getString("name");
        Optional<WorkerValues> counts = workers(event);
        if (items.size() < ParserLimits.PHASES_PER_PAUSE) {
            items.add(counts.isPresent() ? WorkItem.of(name, counts.get()) : WorkItem.of(name, event.getLong("count")));
        }
    }

    void add(RecordedEvent event) {
        String name = event.getString("name");
        Optional<WorkerValues> workers = workers(event);
        Phase phase;
        if (event.getBoolean("timestamps")) {
            phase = Phase.timestamps(name, workers.orElseThrow());
        } else {
            phase = workers.isPresent()
                    ? Phase.parallel(name, workers.get())
                    : Phase.serial(name, event.getLong("time"));
        }
        phase = (event.getBoolean("countsTowardParent") ? phase : phase.notCountingTowardParent()).withItems(items);
        items.clear();
        int depth = event.getInt("depth");
        if (rows.size() < ParserLimits.PHASES_PER_PAUSE && depth <= ParserLimits.PHASE_DEPTH) {
            rows.add(new Row(depth, phase));
        }
    }

    /** {@return the tree, if it has as many phases as its pause says} */
    Optional<List<Phase>> take(int count) {
        boolean isWhole = rows.size() == count;
        List<Phase> tree = level(0);
        isWhole &= rows.isEmpty();
        clear();
        return isWhole ? Optional.of(tree) : Optional.empty();
    }

    void clear() {
        rows.clear();
        items.clear();
    }

    private List<Phase> level(int depth) {
        List<Phase> siblings = new ArrayList<>();
        while (!rows.isEmpty() && rows.getFirst().depth == depth) {
            Phase phase = rows.removeFirst().phase;
            siblings.add(phase.withChildren(level(depth + 1)));
        }
        return siblings;
    }

    private static Optional<WorkerValues> workers(RecordedEvent event) {
        int workers = event.getInt("workers");
        if (workers < 1) {
            return Optional.empty();
        }
        WorkerValues summary =
                WorkerValues.of(workers, event.getLong("min"), event.getLong("max"), event.getLong("sum"));
        return Optional.of(summary.withSlots(numbers(event, "byWorker")));
    }
}
