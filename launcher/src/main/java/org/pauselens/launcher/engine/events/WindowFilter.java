package org.pauselens.launcher.engine.events;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.ProfileEvent;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.launcher.engine.request.Window;

/** Passes on the part of a run that lies in a window. A run that lies outside is never started. */
final class WindowFilter implements RunListener {
    private static final int MAX_HELD_WARNINGS = 1_000;

    private final Window window;
    private final RunWindow onRun;
    private final Function<Run, RunListener> starter;
    private final List<String> heldWarnings = new ArrayList<>();
    private final List<String> heldReasons = new ArrayList<>();
    private final Consumer<String> skipped;
    private Run run;
    private @Nullable RunListener started;
    private @Nullable Timestamp first;
    private @Nullable Timestamp latest;

    /** A gap of unknown length, which lasts until the next event. */
    private @Nullable Gap openGap;

    /** If an incomplete run never reaches the window, {@code skipped} gets the reason: its missing pauses may lie inside. */
    WindowFilter(Window window, Run run, Function<Run, RunListener> starter, Consumer<String> skipped) {
        this.skipped = skipped;
        this.window = window;
        this.onRun = new RunWindow(window);
        this.run = run;
        this.starter = starter;
    }

    @Override
    public void onEvent(Event event) {
        if (event instanceof ProfileEvent sample) {
            passIfInside(sample);
            return;
        }
        event.start().ifPresent(this::closeOpenGap);
        // An event without a time of its own belongs with the one before it.
        Timestamp start = event.start().orElse(latest);
        if (event instanceof Gap gap && (start == null || gap.durationNanos().isEmpty())) {
            openGap = gap;
        } else if (start == null && event instanceof Pause) {
            throw window.cannotPlace(run);
        }
        if (start == null) {
            return;
        }
        latest = start;
        if (first == null) {
            first = start;
            run.first().ifPresent(moment -> onRun.observe(moment, run));
        }
        onRun.observe(start, run);
        if (event instanceof Gap gap) {
            gap.durationNanos().ifPresent(nanos -> passOverlap(gap, start, start.plusNanos(nanos)));
        } else if (onRun.contains(start)) {
            started().onEvent(event);
        }
    }

    /** It comes out of turn, so it says nothing of how far the run has come. */
    private void passIfInside(ProfileEvent sample) {
        onRun.observe(sample.time(), run);
        if (onRun.contains(sample.time())) {
            started().onEvent(sample);
        }
    }

    private void closeOpenGap(Timestamp end) {
        Gap gap = openGap;
        openGap = null;
        if (gap != null) {
            passOverlap(gap, latest == null ? run.first().orElse(end) : latest, end);
        }
    }

    /** How many of a gap's collections fell into a part of it is not known. */
    private void passOverlap(Gap gap, Timestamp gapStart, Timestamp gapEnd) {
        onRun.observe(gapStart, run);
        onRun.observe(gapEnd, run);
        long nanos = onRun.overlapNanos(gapStart, gapEnd);
        if (onRun.contains(gapStart) && nanos == gapEnd.nanos() - gapStart.nanos()) {
            started().onEvent(gap);
        } else if (nanos > 0) {
            started()
                    .onEvent(Gap.builder()
                            .start(onRun.clip(gapStart))
                            .durationNanos(nanos)
                            .build());
        }
    }

    @Override
    public void onWarning(String message) {
        if (started != null) {
            started.onWarning(message);
        } else if (heldWarnings.size() < MAX_HELD_WARNINGS) {
            heldWarnings.add(message);
        }
    }

    /** A reason has no time, so it holds for every window. */
    @Override
    public void onIncomplete(String reason) {
        if (started != null) {
            started.onIncomplete(reason);
        } else if (heldReasons.size() < MAX_HELD_WARNINGS) {
            heldReasons.add(reason);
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
        last.last().ifPresent(this::closeOpenGap);
        Run clipped = clipped();
        if (clipped.first().isEmpty() || clipped.last().isEmpty()) {
            throw window.cannotPlace(run);
        }
        if (started != null
                || onRun.overlapNanos(clipped.first().get(), clipped.last().get()) > 0) {
            started().onEnd(clipped);
        } else if (!heldReasons.isEmpty()) {
            skipped.accept(run.name() + ": " + heldReasons.get(0));
        }
    }

    private RunListener started() {
        if (started == null) {
            started = starter.apply(clipped());
            heldWarnings.forEach(started::onWarning);
            heldReasons.forEach(started::onIncomplete);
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
