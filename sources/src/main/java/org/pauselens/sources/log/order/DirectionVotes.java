package org.pauselens.sources.log.order;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/**
 * Finds out which way one writer's lines run, from one {@linkplain TieCounter tie} to the next and within the ties.
 * Each pair of neighbours has a vote.
 */
final class DirectionVotes {

    private final TieCounter ties = new TieCounter(false);
    private final Landmarks landmarks = new Landmarks();
    private final VoteCount byWrapper = new VoteCount();
    private final VoteCount byOwnClock = new VoteCount();
    private final VoteCount byOwnClockInTies = new VoteCount();
    private final VoteCount byRank = new VoteCount();
    private final PauseLineVotes pauseLines = new PauseLineVotes(byRank::add);
    private final MisplacedLines misplaced = new MisplacedLines();
    private long tie;
    private @Nullable Timestamp lastReceived;
    private @Nullable LinePlace lastPlace;
    private long tieOfLastPlace;

    private boolean hasOwnDates;
    private boolean hasOwnTimes;

    private static final class VoteCount {
        long forward;
        long backward;

        void add(int comparison) {
            forward += comparison < 0 ? 1 : 0;
            backward += comparison > 0 ? 1 : 0;
        }

        boolean isEmpty() {
            return forward + backward == 0;
        }

        long minority() {
            return Math.min(forward, backward);
        }

        boolean minorityExceeds(int percent) {
            return 100 * minority() > percent * (forward + backward);
        }

        /** A log of many short runs has as many falls as rises, so half of the votes are not enough to turn it. */
        Direction majority() {
            return backward > 2 * forward ? Direction.BACKWARD : Direction.FORWARD;
        }
    }

    void add(Line line, @Nullable LinePlace place) {
        long lineTie = ties.tieOf(line, place);
        if (lineTie != tie || line.isRestOfMessage() || line.format() == LogFormat.LEGACY) {
            pauseLines.clear();
        }
        tie = lineTie;
        misplaced.add(line, place, tie, wrapperTimeChanges());
        Timestamp received = line.wrapperTime();
        if (received != null && lastReceived != null) {
            byWrapper.add(Long.compare(lastReceived.nanos(), received.nanos()));
        }
        lastReceived = received == null ? lastReceived : received;

        LogFormat format = line.format();
        if (format != null && landmarks.opensJvm(line, format)) {
            lastPlace = null;
        }
        if (place != null) {
            addPlace(line, place);
        }
        pauseLines.add(line, place);
    }

    private void addPlace(Line line, LinePlace place) {
        if (lastPlace != null && !line.isRestOfMessage()) {
            // A date and an uptime are rounded apart, so between near lines the uptime decides.
            long stepNanos = comparableTime(place) - comparableTime(lastPlace);
            long uptimeStepNanos = place.position() - lastPlace.position();
            int comparison = -Long.signum(
                    Math.abs(stepNanos - uptimeStepNanos) < LinePlace.DISORDER_NANOS ? uptimeStepNanos : stepNanos);
            byOwnClock.add(comparison);
            byOwnClockInTies.add(tieOfLastPlace == tie ? comparison : 0);
        }
        lastPlace = place;
        tieOfLastPlace = tie;
        hasOwnDates |= place.epochNanos().isPresent();
        hasOwnTimes |= place.stamp().time() != null;
    }

    /** Dates, unlike uptimes, are in order across JVMs too. */
    static long comparableTime(LinePlace place) {
        return place.epochNanos().orElse(place.position());
    }

    boolean wrapperTimeChanges() {
        return ties.goesByWrapper();
    }

    boolean areForward() {
        return betweenTies() == Direction.FORWARD && !hasDisorderInTies();
    }

    boolean hasDisorderInTies() {
        return withinTies() != Direction.FORWARD || misplaced.wereFound();
    }

    /** Lines count as shuffled only if they have dates, by which they can be sorted. */
    Direction betweenTies() {
        boolean ownClockOnlyRises = byOwnClock.forward > 0 && byOwnClock.backward == 0;
        VoteCount count = byWrapper.isEmpty() || ownClockOnlyRises ? byOwnClock : byWrapper;
        boolean isDated = count == byWrapper || hasOwnDates;
        return isDated && count.minority() >= 3 && count.minorityExceeds(20) ? Direction.SHUFFLED : count.majority();
    }

    Direction withinTies() {
        VoteCount count = byRank.isEmpty() ? byOwnClockInTies : byRank;
        if (count.isEmpty()) {
            return betweenTies() == Direction.BACKWARD ? Direction.BACKWARD : Direction.FORWARD;
        }

        return (hasOwnTimes || wrapperTimeChanges()) && count.minorityExceeds(5)
                ? Direction.SHUFFLED
                : count.majority();
    }
}
