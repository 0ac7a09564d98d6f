package org.pauselens.sources.jfr;

import static org.pauselens.sources.jfr.Fields.each;
import static org.pauselens.sources.jfr.Fields.numbers;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedObject;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.Limits;

/** Gathers the {@code org.pauselens.Phase} events that come before their pause, parents first. */
final class ConvertedPhases {
    private record Row(int depth, Phase phase) {}

    private final Deque<Row> rows = new ArrayDeque<>();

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
        List<WorkItem> items = new ArrayList<>();
        for (RecordedObject item : each(event, "items")) {
            String itemName = item.getString("name");
            Optional<WorkerValues> counts = workers(item);
            items.add(
                    counts.isPresent()
                            ? WorkItem.of(itemName, counts.get())
                            : WorkItem.of(itemName, item.getLong("count")));
        }
        phase = (event.getBoolean("countsTowardParent") ? phase : phase.notCountingTowardParent()).withItems(items);
        int depth = event.getInt("depth");
        if (rows.size() < Limits.PHASES_PER_PAUSE && depth <= Limits.PHASE_DEPTH) {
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
    }

    private List<Phase> level(int depth) {
        List<Phase> siblings = new ArrayList<>();
        while (!rows.isEmpty() && rows.getFirst().depth == depth) {
            Phase phase = rows.removeFirst().phase;
            siblings.add(phase.withChildren(level(depth + 1)));
        }
        return siblings;
    }

    private static Optional<WorkerValues> workers(RecordedObject owner) {
        List<RecordedObject> atMostOne = each(owner, "workers");
        if (atMostOne.isEmpty()) {
            return Optional.empty();
        }
        RecordedObject from = atMostOne.get(0);
        WorkerValues summary =
                WorkerValues.of(from.getInt("count"), from.getLong("min"), from.getLong("max"), from.getLong("sum"));
        return Optional.of(summary.withSlots(numbers(from, "byWorker")));
    }
}
