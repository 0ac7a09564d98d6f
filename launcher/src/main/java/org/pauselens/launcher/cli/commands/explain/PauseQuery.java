package org.pauselens.launcher.cli.commands.explain;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.engine.request.DayFinder;
import org.pauselens.launcher.engine.request.WindowBound;

/** What the user asks about: a moment, a collection's number or, with neither, the whole run. */
record PauseQuery(Optional<WindowBound> moment, OptionalLong gcId) {
    static PauseQuery of(Optional<String> at, Optional<String> gc) {
        if (at.isPresent() && gc.isPresent()) {
            throw new OptionException("give --at or --gc, not both");
        }
        Optional<String> id = gc.map(text -> text.replaceFirst("(?i)^GC\\((.*)\\)$", "$1"));
        if (id.isPresent() && !id.get().matches("\\d{1,18}")) {
            throw new OptionException("--gc '" + gc.get() + "' is not a number such as 54");
        }
        return new PauseQuery(
                at.map(text -> WindowBound.parse(text, false)),
                id.stream().mapToLong(Long::parseLong).findFirst());
    }

    /** The day that a time of day would mean around an event, before the whole input is known. */
    Optional<LocalDate> dayNear(Event event) {
        return moment.filter(WindowBound::lacksDay)
                .flatMap(time -> event.start()
                        .filter(start -> start.epochNanos().isPresent())
                        .map(time::nearestDay));
    }

    PauseQuery on(LocalDate day) {
        return new PauseQuery(moment.map(time -> time.on(day)), gcId);
    }

    boolean lacksDay() {
        return moment.filter(WindowBound::lacksDay).isPresent();
    }

    /** This query with its day, if it lacks one. */
    PauseQuery within(List<Run> runs) throws InputException {
        return lacksDay() ? on(DayFinder.onlyDay(moment.get(), moment.get().lengthNanos(), runs)) : this;
    }

    /** How far a pause is from what was asked for; empty if it cannot be the answer. */
    OptionalLong distanceNanos(Pause pause) {
        if (moment.isEmpty()) {
            return gcId.isEmpty() || gcId.equals(pause.id()) ? OptionalLong.of(0) : OptionalLong.empty();
        }
        return pause.start().isPresent()
                ? distanceNanos(pause.start().get(), pause.durationNanos())
                : OptionalLong.empty();
    }

    /** How far a stretch of time is from the moment; empty without one, or without its clock. */
    OptionalLong distanceNanos(Timestamp start, long durationNanos) {
        OptionalLong after = moment.map(time -> time.nanosUntil(start)).orElse(OptionalLong.empty());
        if (after.isEmpty()) {
            return after;
        }
        long afterEnd = after.getAsLong() - (moment.get().lengthNanos() - 1);
        return OptionalLong.of(Math.max(0, Math.max(afterEnd, -after.getAsLong() - durationNanos)));
    }

    boolean touches(Timestamp start, long durationNanos) {
        return distanceNanos(start, durationNanos).orElse(-1) == 0;
    }

    /** Whether a run was going on at the moment, if there is one. */
    boolean mayBeIn(Run run) throws InputException {
        if (moment.isEmpty()) {
            return true;
        }
        Timestamp first = run.first().orElseThrow(() -> moment.get().cannotPlace(run));
        Timestamp last = run.last().orElse(first);
        long afterFirst =
                -moment.get().nanosUntil(first).orElseThrow(() -> moment.get().cannotPlace(run));
        return afterFirst > -moment.get().lengthNanos()
                && moment.get().nanosUntil(last).orElse(0) >= 0;
    }

    InputException notFoundIn(List<Run> runs) {
        Run run = runs.get(0);
        String inputs = run.name() + (runs.size() > 1 ? " and the other runs" : "");
        if (moment.isEmpty()) {
            return new InputException(inputs + ": no pause"
                    + (gcId.isPresent()
                            ? " has the id " + gcId.getAsLong() + "; try --at with its time"
                            : " to explain"));
        }
        return new InputException(
                inputs + ": no pause at " + moment.get() + "; " + (runs.size() > 1 ? "the first" : "it")
                        + " covers " + onAskedClock(run.first().orElseThrow()) + " to "
                        + onAskedClock(run.last().orElse(run.first().get())));
    }

    private String onAskedClock(Timestamp time) {
        boolean isUptime = moment.orElseThrow().isUptime();
        return isUptime ? Amounts.seconds(time.nanos()) : Amounts.moment(time);
    }
}
