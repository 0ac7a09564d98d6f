package org.pauselens.sources.log.order;

import java.io.IOException;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.lines.LineFeed;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.log.syntax.PlaceReader;
import org.pauselens.sources.text.Line;

/**
 * Finds where one JVM's lines jump forward over others that come elsewhere in the input, as when pages 1, 10 and 2 of
 * an export were put together in that order. Such a jump looks like a quiet spell, but other lines fall into it.
 */
final class SkipFinder {
    private static final int MOST_SAMPLES = 1 << 14;

    /** The nearest may have the same uptime under a date that was rounded the other way. */
    private static final int TRIED_SAMPLES = 4;

    /** Evenly spread lines, by their dates or else their uptimes. */
    private final NavigableMap<Long, Mark> samples = new TreeMap<>();

    private long stride = 1;
    private long marks;
    private int openedJvms;

    /**
     * How far a part has got at one of its lines.
     *
     * @param highestId the greatest GC id so far, or -1
     */
    record Mark(LinePlace place, long highestId) {
        /** The mark at the next place, which is the last one again if the line is no later. */
        static Mark after(@Nullable Mark last, LinePlace place) {
            long highestId =
                    Math.max(last == null ? -1 : last.highestId, place.stamp().gcId());
            return new Mark(last == null || place.position() > last.place.position() ? place : last.place, highestId);
        }
    }

    /** Takes a pass over the lines. */
    SkipFinder(LineFeed lines) throws IOException {
        PlaceReader places = new PlaceReader();
        PartCutter cutter = new PartCutter(true);
        lines.feed(new LineSink() {
            private @Nullable Mark latest;

            @Override
            public void accept(Line line) {
                LinePlace place = places.read(line);
                latest = cutter.cutsBefore(line, place) ? null : latest;
                openedJvms += latest == null && place != null && cutter.partOpensJvm() ? 1 : 0;
                if (place != null) {
                    latest = Mark.after(latest, place);
                    sample(latest, place);
                }
            }
        });
    }

    private void sample(Mark mark, LinePlace place) {
        if (mark.place.position() == place.position() && marks++ % stride == 0) {
            samples.put(DirectionVotes.comparableTime(place), mark);
        }
        if (samples.size() > MOST_SAMPLES) {
            int[] index = {0};
            samples.keySet().removeIf(time -> index[0]++ % 2 == 1);
            stride *= 2;
        }
    }

    /** Whether there are lines of the same JVM between two marks that follow each other in a part. */
    boolean skipsLines(Mark from, Mark to) {
        long fromTime = DirectionVotes.comparableTime(from.place);
        long toTime = DirectionVotes.comparableTime(to.place);
        return fromTime < toTime
                && samples.subMap(fromTime, false, toTime, false).values().stream()
                        .limit(TRIED_SAMPLES)
                        .anyMatch(sample -> liesBetween(from, sample, to));
    }

    private boolean liesBetween(Mark from, Mark between, Mark to) {
        boolean isInside =
                between.place.position() > from.place.position() && between.place.position() < to.place.position();
        // One clock does not show that they are the same JVM's: uptimes start again, and dates can be set back.
        if (to.place.epochNanos().isPresent() && to.place.uptimeNanos().isPresent()) {
            return isInside;
        }
        if (openedJvms == 1 && to.highestId >= 0 && to.place.stamp().gcId() < 0) { // Such as a line of the JVM's exit.
            return isInside
                    && between.highestId >= from.highestId
                    && between.highestId <= from.highestId + TRIED_SAMPLES;
        }
        return isInside
                && (to.highestId < 0
                        ? openedJvms == 1 && to.place.uptimeNanos().isPresent()
                        : to.highestId > from.highestId + 1
                                && between.highestId >= from.highestId
                                && between.highestId <= to.highestId);
    }
}
