package org.pauselens.summary.merge;

import static org.pauselens.summary.history.PauseSample.ABSENT;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Distribution;
import org.pauselens.summary.MemberView;
import org.pauselens.summary.history.PauseSample.Entry;

/**
 * Tells whether two runs are of one JVM, by their sampled pauses.
 *
 * <p>Replicas can start in the same millisecond and collect alike, but their pauses do not last equally long to the
 * microsecond, nor do they keep beginning in the same millisecond. Two logs of one JVM agree in both. A log and a flight
 * recording time a pause separately: on JDK 11 to 25 they differ by up to 0.6 ms in uptime, 2 ms in date, 0.4 ms in
 * duration, and the log's rounding to megabytes.
 */
final class JvmIdentity {
    enum Match {
        SAME,
        POSSIBLE,
        DIFFERENT
    }

    private record Tolerance(long uptimeNanos, long epochNanos, long durationNanos, long heapBytes) {}

    /** The most by which a log and a recording differ in the duration of a pause. */
    static final long TIMED_APART_NANOS = 400_000;

    private static final Tolerance SAME_FORMAT = new Tolerance(1_500_000, 1_500_000, 0, 0);
    private static final Tolerance OTHER_FORMAT = new Tolerance(1_000_000, 4_000_000, TIMED_APART_NANOS, 1 << 20);

    /** Three pauses that agree are proof. One under 0.1 ms counts a third, as it may well agree by chance. */
    private static final int PROOF = 9;

    private static final int WEIGHT = 3;
    private static final long TINY_NANOS = 100_000;

    /** Moments within 17 ms mostly share a key. */
    private static final int KEY_SHIFT = 24;

    private final Run run;
    private final List<Entry> sample;
    private final long pauses;
    private final long pausedNanos;
    private final long startEpochNanos;

    JvmIdentity(MemberView member) {
        run = member.run();
        sample = member.sample().entries();
        pauses = member.pauses().map(Distribution::count).orElse(0L);
        pausedNanos = member.pauses().map(Distribution::sum).orElse(0L);
        startEpochNanos = run.first()
                .filter(first ->
                        first.epochNanos().isPresent() && first.uptimeNanos().isPresent())
                .map(first -> first.epochNanos().getAsLong() - first.nanos())
                .orElse(ABSENT);
    }

    String name() {
        return run.name();
    }

    /** Hash codes, of which two runs of one JVM have some in common. They spare comparing every run with every other. */
    IntStream keys() {
        IntStream.Builder keys = IntStream.builder().add(Objects.hash(pauses, pausedNanos));
        LongStream.Builder moments = LongStream.builder().add(startEpochNanos);
        for (Entry entry : sample) {
            keys.add(Objects.hash(entry.durationNanos(), entry.id()));
            moments.add(entry.uptimeNanos()).add(entry.epochNanos());
        }
        moments.build().filter(nanos -> nanos != ABSENT).forEach(nanos -> keys.add(Long.hashCode(nanos >> KEY_SHIFT)));
        return keys.build().distinct();
    }

    Match match(JvmIdentity other) {
        boolean isTimedApart = !run.format().equals(other.run.format()) && sharesAClockWith(other);
        Tolerance tolerance = isTimedApart ? OTHER_FORMAT : SAME_FORMAT;
        Agreement found = compareSamples(other, tolerance);
        // A busy host can delay a timestamp, but two logs of one JVM never differ in a figure.
        if (!isTimedApart && (found.differsInAFigure || differsOnlyInTotalFrom(other))) {
            return Match.DIFFERENT;
        }
        boolean startedTogether = startEpochNanos != ABSENT
                && other.startEpochNanos != ABSENT
                && isNear(startEpochNanos, other.startEpochNanos, tolerance.epochNanos);
        int evidence = startedTogether && !isTimedApart ? WEIGHT * found.weight : found.weight;
        if ((evidence >= PROOF && found.agreeing >= 3 * found.differing) || (found.differing == 0 && isCopyOf(other))) {
            return Match.SAME;
        }
        boolean hasHint = found.agreeing > found.differing
                || (isTimedApart && hasEveryPauseAtOneEnd(other))
                || (startedTogether && found.differing == 0 && overlapsInUptime(other));
        return hasHint ? Match.POSSIBLE : Match.DIFFERENT;
    }

    /** On a busy host, the thread that times a pause twice can lose its CPU in between, which moves one end of it. */
    private boolean hasEveryPauseAtOneEnd(JvmIdentity other) {
        List<Boolean> agreements = sample.stream()
                .filter(ours -> ours.id() != ABSENT && ours.uptimeNanos() != ABSENT)
                .flatMap(ours ->
                        other.counterpartsOf(ours, OTHER_FORMAT).stream().map(theirs -> shareAnEnd(ours, theirs)))
                .toList();
        return !agreements.isEmpty() && !agreements.contains(false);
    }

    private static boolean shareAnEnd(Entry a, Entry b) {
        long slackNanos = OTHER_FORMAT.uptimeNanos;
        return b.uptimeNanos() != ABSENT
                && isNear(a.heapAfterBytes(), b.heapAfterBytes(), OTHER_FORMAT.heapBytes)
                && (isNear(a.uptimeNanos(), b.uptimeNanos(), slackNanos)
                        || isNear(
                                a.uptimeNanos() + a.durationNanos(), b.uptimeNanos() + b.durationNanos(), slackNanos));
    }

    /** Of the sampled pauses that have a counterpart, how many agree with it and how many do not. */
    private static final class Agreement {
        int agreeing;
        int weight;
        int differing;
        boolean differsInAFigure;
    }

    private Agreement compareSamples(JvmIdentity other, Tolerance tolerance) {
        Agreement found = new Agreement();
        for (Entry ours : sample) {
            List<Entry> counterparts = other.counterpartsOf(ours, tolerance);
            if (counterparts.isEmpty()) {
                continue;
            }
            counterparts.removeIf(theirs -> !isAsLarge(ours, theirs, tolerance));
            if (counterparts.stream().anyMatch(theirs -> isAtOnce(ours, theirs, tolerance))) {
                found.agreeing++;
                found.weight += ours.durationNanos() < TINY_NANOS ? 1 : WEIGHT;
            } else {
                found.differing++;
                found.differsInAFigure |= counterparts.isEmpty();
            }
        }
        return found;
    }

    /** Catches a difference in the pauses that were not sampled. */
    private boolean differsOnlyInTotalFrom(JvmIdentity other) {
        return pauses == other.pauses && pausedNanos != other.pausedNanos && !reachesBeyond(other);
    }

    /** Whether this run has pauses that the other, of the same JVM, lacks. */
    boolean reachesBeyond(JvmIdentity other) {
        return pauses > other.pauses
                || reachesBeyond(other, Entry::id, 0)
                || reachesBeyond(other, Entry::uptimeNanos, OTHER_FORMAT.epochNanos)
                || reachesBeyond(other, Entry::epochNanos, OTHER_FORMAT.epochNanos);
    }

    private boolean reachesBeyond(JvmIdentity other, ToLongFunction<Entry> scale, long slack) {
        LongSummaryStatistics ours = range(scale);
        LongSummaryStatistics theirs = other.range(scale);
        return ours.getCount() > 0
                && theirs.getCount() > 0
                && (ours.getMin() < theirs.getMin() - slack || ours.getMax() > theirs.getMax() + slack);
    }

    private LongSummaryStatistics range(ToLongFunction<Entry> scale) {
        return sample.stream().mapToLong(scale).filter(value -> value != ABSENT).summaryStatistics();
    }

    private boolean sharesAClockWith(JvmIdentity other) {
        return !sample.isEmpty() && !other.sample.isEmpty() && shareAClock(sample.get(0), other.sample.get(0));
    }

    /** A run without pauses or dates has nothing to be known by. */
    private boolean isCopyOf(JvmIdentity other) {
        return pauses == other.pauses
                && pausedNanos == other.pausedNanos
                && run.first()
                        .filter(first -> pauses > 0 || first.epochNanos().isPresent())
                        .isPresent()
                && run.first().equals(other.run.first())
                && run.last().equals(other.run.last());
    }

    private boolean overlapsInUptime(JvmIdentity other) {
        return beginsBeforeEndOf(other) && other.beginsBeforeEndOf(this);
    }

    private boolean beginsBeforeEndOf(JvmIdentity other) {
        return run.first().orElseThrow().nanos()
                < other.run.last().map(Timestamp::nanos).orElse(Long.MAX_VALUE);
    }

    /** The sampled pauses that would be the given one, if both were of one JVM. */
    private List<Entry> counterpartsOf(Entry given, Tolerance tolerance) {
        List<Entry> found = new ArrayList<>();
        for (Entry entry : sample) {
            boolean corresponds;
            if (entry.id() != ABSENT && given.id() != ABSENT) {
                corresponds = entry.id() == given.id() && entry.kind().equals(given.kind());
            } else {
                corresponds = shareAClock(entry, given)
                        ? isAtOnce(entry, given, tolerance)
                        : isAsLarge(entry, given, tolerance);
            }
            if (corresponds) {
                found.add(entry);
            }
        }
        return found;
    }

    private static boolean shareAClock(Entry a, Entry b) {
        return (a.uptimeNanos() != ABSENT && b.uptimeNanos() != ABSENT)
                || (a.epochNanos() != ABSENT && b.epochNanos() != ABSENT);
    }

    private static boolean isAtOnce(Entry a, Entry b, Tolerance tolerance) {
        return isNear(a.uptimeNanos(), b.uptimeNanos(), tolerance.uptimeNanos)
                && isNear(a.epochNanos(), b.epochNanos(), tolerance.epochNanos);
    }

    private static boolean isAsLarge(Entry a, Entry b, Tolerance tolerance) {
        return isNear(a.durationNanos(), b.durationNanos(), tolerance.durationNanos)
                && isNear(a.heapAfterBytes(), b.heapAfterBytes(), tolerance.heapBytes);
    }

    private static boolean isNear(long a, long b, long slack) {
        return a == ABSENT || b == ABSENT || Math.abs(a - b) <= slack;
    }
}
