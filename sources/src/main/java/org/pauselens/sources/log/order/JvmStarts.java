package org.pauselens.sources.log.order;

import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/**
 * Tells apart JVMs whose lines are mixed, by when they started: a line's date less its uptime. That also changes when
 * the machine's clock is set, or a thread is held up between reading the two. So a start counts as a JVM's only if the
 * uptime falls where the lines change to or from it, or if the lines keep coming back to it.
 */
final class JvmStarts {
    private static final long UNIFIED_SLIP_NANOS = 20 * ByteCursor.NANOS_PER_MILLI;

    /** A legacy log writes the date before it reads the uptime, and may do other work between. */
    static final long LEGACY_SLIP_NANOS = 500 * ByteCursor.NANOS_PER_MILLI;

    static final long WRAPPER_SLIP_NANOS = 2 * ByteCursor.NANOS_PER_SECOND;
    private static final int VISITS_OF_A_JVM = 3;
    private static final int LINES_PER_LINE_OF_A_JVM = 10;

    private final NavigableMap<Long, Start> starts = new TreeMap<>();
    private @Nullable Start current;
    private long latestDateNanos;
    private long latestUptimeNanos;
    private long ownDates;

    private static final class Start {
        final long epochNanos;
        int visits;
        long ownDates;
        boolean fellInto;
        boolean fellOutOf;

        Start(long epochNanos) {
            this.epochNanos = epochNanos;
        }
    }

    /** Learns from the next line of one writer. */
    void add(Line line, LinePlace place) {
        long dateNanos = dateNanos(line, place);
        Start start = dateNanos < 0 ? null : startOf(line, place, dateNanos);
        if (start == null) {
            return;
        }
        long uptimeNanos = place.position();
        if (start != current) {
            start.visits++;
            // Where the date falls too, the lines are out of order, which says nothing of whose they are.
            if (current != null
                    && uptimeNanos + LinePlace.DISORDER_NANOS < latestUptimeNanos
                    && dateNanos >= latestDateNanos) {
                start.fellInto = true;
                current.fellOutOf = true;
            }
        }
        int own = place.epochNanos().isPresent() ? 1 : 0;
        start.ownDates += own;
        ownDates += own;
        current = start;
        latestDateNanos = dateNanos;
        latestUptimeNanos = uptimeNanos;
    }

    /** Whether a JVM's lines go on after another's have begun. */
    boolean areInterleaved() {
        List<Start> jvms = starts.values().stream().filter(this::isJvm).toList();
        return jvms.size() > 1 && jvms.stream().anyMatch(start -> start.visits > 1);
    }

    /** Once all lines have been added: the start of the JVM that wrote one of them, if the line shows that. */
    OptionalLong jvmOf(Line line, LinePlace place) {
        long dateNanos = dateNanos(line, place);
        Start start = dateNanos < 0 ? null : startOf(line, place, dateNanos);
        return start != null && isJvm(start) ? OptionalLong.of(start.epochNanos) : OptionalLong.empty();
    }

    private boolean isJvm(Start start) {
        boolean recurs = start.visits >= VISITS_OF_A_JVM
                && start.ownDates > 0
                && start.ownDates * LINES_PER_LINE_OF_A_JVM >= ownDates;
        return start.fellInto || start.fellOutOf || recurs;
    }

    /** The date of a line that has an uptime, or -1. */
    static long dateNanos(Line line, LinePlace place) {
        Timestamp received = line.wrapperTime();
        if (place.uptimeNanos().isEmpty()) {
            return -1;
        }
        return place.epochNanos().orElse(received == null ? -1 : received.nanos());
    }

    private @Nullable Start startOf(Line line, LinePlace place, long dateNanos) {
        long epochNanos = dateNanos - place.position();
        long slipNanos = place.epochNanos().isEmpty()
                ? WRAPPER_SLIP_NANOS
                : line.format() == LogFormat.LEGACY ? LEGACY_SLIP_NANOS : UNIFIED_SLIP_NANOS;
        if (current != null && Math.abs(current.epochNanos - epochNanos) <= slipNanos / 2) {
            return current;
        }
        Start nearest = null;
        for (Start near :
                starts.subMap(epochNanos - slipNanos, epochNanos + slipNanos).values()) {
            if (nearest == null || Math.abs(near.epochNanos - epochNanos) < Math.abs(nearest.epochNanos - epochNanos)) {
                nearest = near;
            }
        }
        return nearest != null || starts.size() == LogLimits.RUNS
                ? nearest
                : starts.computeIfAbsent(epochNanos, Start::new);
    }
}
