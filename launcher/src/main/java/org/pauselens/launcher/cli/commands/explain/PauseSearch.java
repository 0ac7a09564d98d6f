package org.pauselens.launcher.cli.commands.explain;

import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.StopFinder;
import org.pauselens.api.event.ThreadDelay;

/** Listens to one run for the pause that a query means, and for what is normal in the run. */
final class PauseSearch implements RunListener {
    /** A run in which a time of day occurs once is nearest to it on at most so many days. */
    private static final int MOST_DAYS = 3;

    private final PauseQuery query;
    private final Map<Optional<LocalDate>, Surroundings> byDay = new HashMap<>();
    private final Deque<Pause> latest = new ArrayDeque<>();
    private final RunNormals normals = new RunNormals();
    private final StopFinder stops = new StopFinder(stop -> byDay.values().forEach(near -> near.addStop(stop)));
    private Run run;

    PauseSearch(Run run, PauseQuery query) {
        this.run = run;
        this.query = query;
    }

    @Override
    public void onPause(Pause pause) {
        prepareFor(pause);
        byDay.values().forEach(near -> near.addPause(pause, latest));
        normals.add(pause, Optional.ofNullable(latest.peekLast()));
        stops.onPause(pause);
        if (latest.size() == Surroundings.NEIGHBOURS) {
            latest.removeFirst();
        }
        latest.addLast(pause);
    }

    @Override
    public void onSafepoint(Safepoint safepoint) {
        prepareFor(safepoint);
        stops.onSafepoint(safepoint);
    }

    @Override
    public void onAllocationStall(AllocationStall stall) {
        onThreadDelay(ThreadDelay.of(stall));
    }

    @Override
    public void onThreadDelay(ThreadDelay delay) {
        prepareFor(delay);
        byDay.values().forEach(near -> near.addStall(delay));
    }

    @Override
    public void onGap(Gap gap) {
        stops.onGap(gap);
        latest.clear();
        byDay.values().forEach(Surroundings::interrupt);
    }

    @Override
    public void onEnd(Run last) {
        run = last;
        stops.peek(stop -> byDay.values().forEach(near -> near.addStop(stop)));
    }

    private void prepareFor(Event event) {
        Optional<LocalDate> day = query.dayNear(event);
        if (day.isPresent() == query.lacksDay() && byDay.size() < MOST_DAYS) {
            byDay.computeIfAbsent(
                    day, unused -> new Surroundings(day.map(query::on).orElse(query)));
        }
    }

    Run run() {
        return run;
    }

    RunNormals normals() {
        return normals;
    }

    /** What was found for the query, whose day is known by now. */
    Optional<Surroundings> result(PauseQuery dated) {
        return byDay.values().stream()
                .filter(near -> near.query().equals(dated) && near.pause().isPresent())
                .findFirst();
    }
}
