package org.pauselens.launcher.engine.events;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.launcher.engine.runs.ActiveRuns;
import org.pauselens.launcher.engine.runs.ResultCollector;
import org.pauselens.launcher.engine.runs.RunPipeline;

/**
 * Passes a source's events on in batches from a second thread, so that summarising does not hold up parsing. Call it on
 * the source's thread.
 */
final class EventBatcher implements AutoCloseable {
    /** A short log is done before a second thread would have started. */
    private static final int EVENTS_PASSED_DIRECTLY = 256;

    /** A batch is what was parsed in this time, which bounds its memory whatever the size of an event. */
    private static final long BATCH_NANOS = 1_000_000;

    private static final int EVENTS_PER_CLOCK_READING = 4;

    private final OrderedTasks<Boolean> secondThread = new OrderedTasks<>(1, "pauselens-events", done -> {});
    private final List<Event> batch = new ArrayList<>();
    private final ActiveRuns runs;
    private long directLeft;
    private @Nullable RunPipeline receiver;
    private long batchStartNanos;

    /** Unless it is enabled, it passes each event on at once, as it must for a source that may stall. */
    EventBatcher(ActiveRuns runs, boolean enabled) {
        this.runs = runs;
        directLeft =
                enabled && Runtime.getRuntime().availableProcessors() > 1 ? EVENTS_PASSED_DIRECTLY : Long.MAX_VALUE;
    }

    /** The listener that feeds a pipeline, and at the run's end has its summary collected. */
    RunListener listenerFor(RunPipeline pipeline, ResultCollector results) {
        return new RunListener() {
            @Override
            public void onEvent(Event event) {
                pass(event, pipeline);
            }

            @Override
            public void onWarning(String message) {
                passAfterEvents(listener -> listener.onWarning(message), pipeline);
            }

            @Override
            public void onIncomplete(String reason) {
                passAfterEvents(listener -> listener.onIncomplete(reason), pipeline);
            }

            @Override
            public void onUpdate(Run updated) {
                pipeline.describe(updated);
                passAfterEvents(listener -> listener.onUpdate(updated), pipeline);
            }

            @Override
            public void onEnd(Run last) {
                passAfterEvents(listener -> listener.onEnd(last), pipeline);
                runs.end(pipeline, results);
            }
        };
    }

    private void pass(Event event, RunPipeline pipeline) {
        if (directLeft-- > 0) {
            runs.tell(pipeline, listener -> listener.onEvent(event));
            return;
        }
        if (pipeline != receiver
                || (batch.size() % EVENTS_PER_CLOCK_READING == 0
                        && System.nanoTime() - batchStartNanos > BATCH_NANOS)) {
            submit();
            receiver = pipeline;
            batchStartNanos = System.nanoTime();
        }
        batch.add(event);
    }

    /** Makes any other call on this thread, once all events before it have arrived. */
    private void passAfterEvents(Consumer<RunListener> call, RunPipeline pipeline) {
        submit();
        secondThread.awaitAllBut(0);
        runs.tell(pipeline, call);
    }

    private void submit() {
        RunPipeline pipeline = receiver;
        if (pipeline != null && !batch.isEmpty()) {
            Event[] events = batch.toArray(new Event[0]);
            batch.clear();
            secondThread.submit(() -> {
                runs.tell(pipeline, listener -> {
                    for (Event event : events) {
                        listener.onEvent(event);
                    }
                });
                return true;
            });
        }
    }

    @Override
    public void close() {
        secondThread.close();
    }
}
