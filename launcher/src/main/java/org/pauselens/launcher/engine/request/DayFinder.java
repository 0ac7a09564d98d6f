package org.pauselens.launcher.engine.request;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;

/** Finds the day that a time without one means, such as 14:32: the only one on which it falls into the input. */
public final class DayFinder {
    private DayFinder() {}

    /** The window with a day for each end. One that is given, or found for the start, settles the other. */
    public static Window dated(Window window, List<Run> runs) throws InputException {
        WindowBound from = window.from();
        WindowBound to = window.to();
        if (from != null && from.lacksDay()) {
            from = to != null && to.hasDay()
                    ? from.lastBefore(to)
                    : from.on(onlyDay(from, to != null && to.lacksDay() ? from.nanosToNext(to) : 1, runs));
        }
        if (to != null && to.lacksDay()) {
            to = from != null && from.hasDay() ? to.firstAfter(from) : to.on(onlyDay(to, 1, runs));
        }
        return new Window(from, to);
    }

    /**
     * The day on which a stretch that begins at that time touches a run or, if there is none, comes nearest.
     *
     * @throws OptionException if there are several
     */
    public static LocalDate onlyDay(WindowBound time, long lengthNanos, List<Run> runs) throws InputException {
        Map<LocalDate, Long> distances = new TreeMap<>();
        for (Run run : runs) {
            Timestamp first = dated(run.first()).orElseThrow(() -> time.cannotPlace(run));
            Timestamp last = dated(run.last()).orElseThrow(() -> time.cannotPlace(run));
            LocalDate end = time.nearestDay(last).plusDays(1);
            for (LocalDate day = time.nearestDay(first).minusDays(1); !day.isAfter(end); day = day.plusDays(1)) {
                long beforeRunNanos = time.on(day).nanosUntil(first).orElseThrow() - (lengthNanos - 1);
                long afterRunNanos = -time.on(day).nanosUntil(last).orElseThrow();
                distances.merge(day, Math.max(0, Math.max(beforeRunNanos, afterRunNanos)), Math::min);
            }
        }
        List<LocalDate> touching = distances.keySet().stream()
                .filter(day -> Objects.equals(distances.get(day), 0L))
                .toList();
        if (touching.size() > 1) {
            throw new OptionException(time + " occurs on " + touching.size() + " days of the input, from "
                    + touching.get(0) + " to " + touching.get(touching.size() - 1) + "; give the day too, as in "
                    + touching.get(0) + "T" + time);
        }
        return Collections.min(distances.entrySet(), Map.Entry.comparingByValue())
                .getKey();
    }

    private static Optional<Timestamp> dated(Optional<Timestamp> moment) {
        return moment.filter(known -> known.epochNanos().isPresent());
    }
}
