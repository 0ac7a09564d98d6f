package org.pauselens.launcher.engine.request;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.engine.providers.Abort;

/** The stretch of each run to look at: the events that start at or after one moment and before another. */
public record Window(@Nullable WindowBound from, @Nullable WindowBound to) {
    public Window {
        if (from != null && to != null && from.isAtOrAfter(to)) {
            throw new OptionException("the window from " + from + " to " + to + " is empty; swap its ends");
        }
    }

    public boolean isWhole() {
        return from == null && to == null;
    }

    /** Whether an end is a time of day alone. See {@link DayFinder}. */
    public boolean lacksDay() {
        return (from != null && from.lacksDay()) || (to != null && to.lacksDay());
    }

    public Abort cannotPlace(Run run) {
        return new Abort(Objects.requireNonNull(from == null ? to : from).cannotPlace(run));
    }

    @Override
    public String toString() {
        return from == null ? "before " + to : to == null ? "after " + from : "between " + from + " and " + to;
    }
}
