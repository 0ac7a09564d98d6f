package org.pauselens.sources.log.order;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.order.RankedLine.Rank;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/**
 * Orders a legacy log's lines, of which only a record's first has a stamp. The others are known to be a record's only if
 * they were received with no other. But records end in the order in which they begin, so each gets its duration.
 */
final class LegacyTieOrder implements TieOrder {
    private static final int OUTERMOST_INDENT = 3;

    private final Landmarks landmarks = new Landmarks();
    private final boolean hasWrapperTimes;
    private final Runnable leftOut;
    private final Runnable mixedUp;

    /** The end of a record that has yet to begin. */
    private @Nullable TiedLine earlyEnd;

    private int openBrackets;
    private boolean logsCpuTimes;
    private boolean awaitsCpuTimes;

    /** Takes what to call when a line is left out, and when a pause may get another's duration. */
    LegacyTieOrder(boolean hasWrapperTimes, Runnable leftOut, Runnable mixedUp) {
        this.hasWrapperTimes = hasWrapperTimes;
        this.leftOut = leftOut;
        this.mixedUp = mixedUp;
    }

    @Override
    public List<TiedLine> sort(List<TiedLine> tie) {
        List<TiedLine> sorted = new ArrayList<>();
        List<TiedLine> records = new ArrayList<>();
        List<TiedLine> rest = new ArrayList<>();
        List<TiedLine> others = new ArrayList<>();
        for (TiedLine tied : tie) {
            Line line = tied.line();
            boolean opensRecord = line.format() != null && landmarks.opensRecord(line);
            (landmarks.isLegacyHeader(line) ? sorted : opensRecord ? records : tied.ranked() != null ? rest : others)
                    .add(tied);
        }
        sorted.sort(Comparator.comparingInt(tied -> landmarks.isRotationStart(tied.line())
                ? 0
                : landmarks.isBanner(tied.line(), LogFormat.LEGACY) ? 1 : 2));
        records.sort(Comparator.comparingLong(LegacyTieOrder::positionOf));
        others.sort(Comparator.comparingLong(LegacyTieOrder::positionOf));
        rest.sort(Comparator.comparing(
                        (TiedLine tied) -> requireNonNull(tied.ranked()).rank())
                .thenComparing(LegacyTieOrder::hasCpuTimes));

        boolean isOfOneRecord = hasWrapperTimes && records.size() + (openBrackets > 0 || awaitsCpuTimes ? 1 : 0) <= 1;
        if (rest.removeIf(tied -> !tied.is(Rank.CLOSING) && (!isOfOneRecord || isInnerPhase(tied)))) {
            leftOut.run();
        }
        if (isOfOneRecord) {
            records.forEach(tied -> add(tied, sorted));
            rest.forEach(tied -> add(tied, sorted));
        } else {
            pairOff(records, rest, sorted);
            awaitsCpuTimes &= tie.stream().noneMatch(tied -> tied.is(Rank.CPU_TIMES));
        }
        sorted.addAll(others);
        return sorted;
    }

    /** Gives each record that is open the next end. */
    private void pairOff(List<TiedLine> records, List<TiedLine> ends, List<TiedLine> sorted) {
        if (hasWrapperTimes && ends.size() > 1) {
            mixedUp.run();
        }
        Deque<TiedLine> endsLeft = new ArrayDeque<>(ends);
        if (earlyEnd != null) {
            endsLeft.addFirst(earlyEnd);
        }
        for (TiedLine record : records) {
            addEnds(endsLeft, sorted);
            add(record, sorted);
        }
        addEnds(endsLeft, sorted);
        earlyEnd = endsLeft.poll();
        // Without the wrapper's times, two ends between two records may have changed places.
        if (!endsLeft.isEmpty() || (earlyEnd != null && (hasWrapperTimes || ends.size() > 1))) {
            mixedUp.run();
        }
    }

    private void addEnds(Deque<TiedLine> ends, List<TiedLine> sorted) {
        while (openBrackets > 0 && !ends.isEmpty()) {
            add(ends.remove(), sorted);
        }
    }

    private void add(TiedLine tied, List<TiedLine> sorted) {
        boolean opensRecord = tied.ranked() == null;
        boolean hasCpuTimes = hasCpuTimes(tied);
        openBrackets = (opensRecord ? 0 : openBrackets) + landmarks.openedBrackets(tied.line());
        logsCpuTimes |= hasCpuTimes;
        awaitsCpuTimes = !hasCpuTimes && (opensRecord ? logsCpuTimes : awaitsCpuTimes);
        sorted.add(tied);
    }

    private static boolean hasCpuTimes(TiedLine tied) {
        return tied.line().toString().contains("[Times: ");
    }

    private static boolean isInnerPhase(TiedLine tied) {
        return tied.is(Rank.LEGACY_PHASE) && requireNonNull(tied.ranked()).indent() > OUTERMOST_INDENT;
    }

    private static long positionOf(TiedLine tied) {
        LinePlace place = tied.place();
        return place == null ? Long.MAX_VALUE : place.position();
    }
}
