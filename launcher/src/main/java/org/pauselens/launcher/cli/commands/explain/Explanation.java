package org.pauselens.launcher.cli.commands.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Breakdown;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Episode;
import org.pauselens.api.summary.EventList;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.Summary;
import org.pauselens.summary.attribution.BreakdownDifference;
import org.pauselens.summary.attribution.PhaseLoad;
import org.pauselens.summary.attribution.WaitAttribution;

/** A pause that was found, and what its run says about it. */
record Explanation(PauseQuery query, RunSummary run, Surroundings near, RunNormals normals) {
    Pause pause() {
        return near.pause().orElseThrow();
    }

    long distanceNanos() {
        return near.distanceNanos();
    }

    Optional<Double> figure(PauseFigure figure) {
        return figure.of(pause(), near.before().stream().reduce((earlier, later) -> later));
    }

    Optional<Double> normal(PauseFigure figure) {
        return normals.median(pause().kind(), figure);
    }

    /** The median of its kind; absent if it is the only one. */
    Optional<Long> normalNanos() {
        return run.kinds().stream()
                .filter(kind ->
                        kind.name().equals(pause().kind()) && kind.durations().count() > 1)
                .map(kind -> kind.durations().quantile(0.5))
                .findFirst();
    }

    /** The typical pause of its kind, if that has phases to compare. */
    Optional<Breakdown> typical() {
        return normalNanos()
                .flatMap(unused -> Summary.of(run).figures().typicalPause(pause().kind()))
                .filter(typical -> !typical.children().isEmpty());
    }

    /** Its phases against the typical ones, the greatest growth first. */
    List<Contribution> phases() {
        return BreakdownDifference.between(typical().orElse(null), WaitAttribution.of(PhaseLoad.of(pause())));
    }

    /** The entries of a track that overlap the moment or, without one, the pause. */
    Stream<EventList.Entry> atThatTime(EventList.Track track) {
        return run.events().stream()
                .flatMap(events -> events.entries(track))
                .filter(entry -> isAtThatTime(entry.start(), entry.durationNanos()));
    }

    Optional<Episode> episode() {
        return run.episodes().stream()
                .filter(episode -> isAtThatTime(episode.start(), episode.durationNanos()))
                .findFirst();
    }

    private boolean isAtThatTime(Timestamp start, long durationNanos) {
        if (query.moment().isPresent()) {
            return query.touches(start, durationNanos);
        }
        return pause().start()
                .map(Timestamp::nanos)
                .filter(own -> own <= start.nanos() + durationNanos && start.nanos() <= own + pause().durationNanos())
                .isPresent();
    }

    /** The stalls of the moment or, without one, those that overlap the pause. */
    long stalledNanos() {
        if (query.moment().isPresent()) {
            return near.stallsInMoment().getSum();
        }
        return atThatTime(EventList.Track.STALLS)
                .mapToLong(EventList.Entry::totalNanos)
                .sum();
    }

    /** The findings that point to this pause. */
    List<Finding> findings() {
        return run.findings().stream()
                .filter(finding -> pause().id().stream().anyMatch(finding.gcIds()::contains))
                .toList();
    }

    static String phaseName(Contribution part) {
        if (part.path().isEmpty()) {
            return "(outside the logged phases)";
        }
        String name = part.path().get(part.path().size() - 1);
        return part.unexplained() ? name + " (unexplained)" : name;
    }
}
