package org.pauselens.launcher.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;

/** Passes on the part of a run that lies in a window. A run that lies outside is never started. */
final class WindowFilter implements BatchListener {
    private static final int MAX_HELD_WARNINGS = 1_000;

    private final Window window;
    private final RunWindow onRun;
    private final Function<Run, BatchListener> starter;
    private final List<String> heldWarnings = new ArrayList<>();
    private Run run;
    private @Nullable BatchListener started;
    private @Nullable Timestamp first;
    private @Nullable Timestamp latest;

    WindowFilter(Window window, Run run, Function<Run, BatchListener> starter) {
        this.window = window;
        this.onRun = new RunWindow(window);
        this.run = run;
        this.starter = starter;
    }

    @Override
    public void onEvent(Event event) {
        Event inside = partInside(event);
        if (inside != null) {
            started().onEvent(inside);
        }
    }

    @Override
    public void onEvents(Event[] events) {
        List<Event> passing = new ArrayList<>();
        for (Event event : events) {
            Event inside = partInside(event);
            if (inside != null) {
                started(); // Now, so that the run is described as it would be without batches.
                passing.add(inside);
            }
        }
        if (!passing.isEmpty()) {
            started().onEvents(passing.toArray(new Event[0]));
        }
    }

    private @Nullable Event partInside(Event event) {
        // An event without a time of its own belongs with the one before it.
        Timestamp start = event.start().orElse(latest);
        if (start == null) {
            if (event instanceof Pause) {
                throw window.cannotPlace(run);
            }
            return null;
        }
        latest = start;
        if (first == null) {
            first = start;
            run.first().ifPresent(moment -> onRun.observe(moment, run));
        }
        onRun.observe(start, run);
        if (event instanceof Gap gap && gap.durationNanos().isPresent()) {
            return overlap(start, start.plusNanos(gap.durationNanos().getAsLong()));
        }
        return onRun.contains(start) ? event : null;
    }

    private @Nullable Gap overlap(Timestamp gapStart, Timestamp gapEnd) {
        onRun.observe(gapEnd, run);
        Timestamp start = onRun.clip(gapStart);
        long nanos = onRun.overlapNanos(gapStart, gapEnd);
        return nanos > 0 ? Gap.builder().start(start).durationNanos(nanos).build() : null;
    }

    @Override
    public void onWarning(String message) {
        if (started != null) {
            started.onWarning(message);
        } else if (heldWarnings.size() < MAX_HELD_WARNINGS) {
            heldWarnings.add(message);
        }
    }

    @Override
    public void onUpdate(Run updated) {
        run = updated;
        if (started != null) {
            started.onUpdate(clipped());
        }
    }

    @Override
    public void onEnd(Run last) {
        run = last;
        Run clipped = clipped();
        if (clipped.first().isEmpty() || clipped.last().isEmpty()) {
            throw window.cannotPlace(run);
        }
        if (started != null
                || onRun.overlapNanos(clipped.first().get(), clipped.last().get()) > 0) {
            started().onEnd(clipped);
        }
    }

    private BatchListener started() {
        if (started == null) {
            started = starter.apply(clipped());
            heldWarnings.forEach(started::onWarning);
        }
        return started;
    }

    private Run clipped() {
        Optional<Timestamp> start = Optional.ofNullable(run.first().orElse(first));
        Optional<Timestamp> end = Optional.ofNullable(run.last().orElse(latest));
        start.ifPresent(moment -> onRun.observe(moment, run));
        end.ifPresent(moment -> onRun.observe(moment, run));
        Run.Builder builder = run.toBuilder();
        start.map(onRun::clip).ifPresent(builder::first);
        end.map(onRun::clip).ifPresent(builder::last);
        return builder.build();
    }
}
