package org.pauselens.sources.log.order;

import java.util.Comparator;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;

/**
 * Tells apart JVMs that started too close together for {@link JvmStarts}. That takes steady clocks: nearly all lines must
 * give one of a few starts, to the millisecond.
 */
final class ExactStarts {
    /** A date and an uptime are rounded apart. */
    static final long ROUNDING_NANOS = 2 * ByteCursor.NANOS_PER_MILLI;

    /** Some systems move their date in steps of 16 ms, so that one JVM has several starts this close. */
    private static final long CLOCK_STEP_NANOS = 20 * ByteCursor.NANOS_PER_MILLI;

    private static final int VISITS_OF_A_JVM = 3;
    private static final int LEAST_PERCENT_OF_A_JVM = 5;
    private static final int LEAST_PERCENT_OF_ALL_JVMS = 90;

    private final NavigableMap<Long, Tally> starts = new TreeMap<>();
    private final ClashCounter clashes = new ClashCounter();
    private final NavigableSet<Long> jvms = new TreeSet<>();
    private @Nullable Tally current;
    private long lines;

    private static final class Tally {
        final long startNanos;
        long lines;
        long visits;

        Tally(long startNanos) {
            this.startNanos = startNanos;
        }
    }

    /** Learns from the next line of one writer. */
    void add(Line line, LinePlace place) {
        clashes.add(line, place);
        OptionalLong start = place.startNanos();
        if (start.isEmpty()) {
            return;
        }
        lines++;
        long nanos = start.getAsLong();
        if (current == null || Math.abs(current.startNanos - nanos) > ROUNDING_NANOS) {
            Long near = starts.ceilingKey(nanos - ROUNDING_NANOS);
            boolean isKnown = near != null && near <= nanos + ROUNDING_NANOS;
            if (!isKnown && starts.size() == LogLimits.RUNS) {
                return;
            }
            current = starts.computeIfAbsent(near != null && isKnown ? near : nanos, Tally::new);
            current.visits++;
        }
        current.lines++;
    }

    /** Whether the lines cannot all be one JVM's, whatever their starts. */
    boolean linesClash() {
        return clashes.showTwoJvms();
    }

    /** Once all lines have been added: whether they keep changing between the starts of several JVMs. */
    boolean areInterleaved() {
        jvms.clear();
        long linesOfJvms = 0;
        boolean areApart = true;
        for (Tally start : starts.values()) {
            if (start.visits >= VISITS_OF_A_JVM && 100 * start.lines >= LEAST_PERCENT_OF_A_JVM * lines) {
                areApart &= jvms.isEmpty() || start.startNanos - jvms.last() >= CLOCK_STEP_NANOS;
                jvms.add(start.startNanos);
                linesOfJvms += start.lines;
            }
        }
        if (jvms.size() < 2 || 100 * linesOfJvms < LEAST_PERCENT_OF_ALL_JVMS * lines || !(areApart || linesClash())) {
            jvms.clear();
        }
        return !jvms.isEmpty();
    }

    /** After {@link #areInterleaved}: the nearest start of those JVMs, unless the line is too far from all to be theirs. */
    OptionalLong jvmOf(LinePlace place) {
        long nanos = place.startNanos().orElse(0);
        return jvms.subSet(nanos - JvmStarts.LEGACY_SLIP_NANOS, nanos + JvmStarts.LEGACY_SLIP_NANOS).stream()
                .min(Comparator.comparingLong(jvm -> Math.abs(jvm - nanos)))
                .map(OptionalLong::of)
                .orElse(OptionalLong.empty());
    }
}
