package org.pauselens.summary.events;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Episode;
import org.pauselens.api.summary.EventList;

/** Describes the stretches that a {@link CostProfile} finds, and tells which of them recur. */
public final class EpisodeFinder {
    private static final int MOST_LISTED = 8;
    private static final int LEAST_RECURRENCES = 3;
    private static final double PERIOD_TOLERANCE = 0.1;
    private static final double LEAST_REGULAR_SHARE = 0.7;

    private static final List<String> FAILURES = List.of(
            Names.Mark.EVACUATION_FAILURE,
            Names.Mark.PROMOTION_FAILED,
            Names.Mark.CONCURRENT_MODE_FAILURE,
            Names.Mark.UPGRADED_TO_FULL);

    private EpisodeFinder() {}

    /** Other marks are routine, and would split one cause into many. */
    private static String failuresAmong(String marks) {
        return FAILURES.stream()
                .filter(marks::contains)
                .map(mark -> ", " + mark)
                .collect(Collectors.joining());
    }

    /** The costliest few, in order of time. */
    public static List<Episode> find(PackedEvents events) {
        NavigableMap<Long, Tally> byStart = new TreeMap<>();
        for (CostProfile.Stretch stretch : new CostProfile(events).unusualStretches()) {
            byStart.put(stretch.fromNanos(), new Tally(new StretchEdges(stretch)));
        }
        if (byStart.isEmpty()) {
            return List.of();
        }
        forEachInside(events, EventList.Track.STALLS, byStart, (tally, stall) -> tally.edges.addStall(stall));
        forEachInside(events, EventList.Track.PAUSES, byStart, (tally, pause) -> tally.edges.addPause(pause));
        forEachInside(events, EventList.Track.STALLS, byStart, (tally, stall) -> tally.add(stall, false));
        forEachInside(events, EventList.Track.PAUSES, byStart, (tally, pause) -> tally.add(pause, true));
        Map<String, List<Tally>> byCause = byStart.values().stream()
                .filter(tally -> tally.start != null)
                .collect(Collectors.groupingBy(Tally::cause, TreeMap::new, Collectors.toList()));
        return listed(byCause.values()).stream()
                .map(tally -> tally.view(requireNonNull(byCause.get(tally.cause()))))
                .sorted(Comparator.comparingLong(episode -> episode.start().nanos()))
                .toList();
    }

    private static void forEachInside(
            PackedEvents events,
            EventList.Track track,
            NavigableMap<Long, Tally> byStart,
            BiConsumer<Tally, EventRow> action) {
        events.rows(track).forEach(event -> {
            long middleNanos =
                    Math.max(events.start().nanos(), event.fromNanos() + (event.toNanos() - event.fromNanos()) / 2);
            Map.Entry<Long, Tally> found = byStart.floorEntry(middleNanos);
            if (found != null && middleNanos < found.getValue().edges.limitNanos()) {
                action.accept(found.getValue(), event);
            }
        });
    }

    /** The costliest of each cause comes first, so that a recurring one does not hide the others. */
    private static List<Tally> listed(Collection<List<Tally>> byCause) {
        Comparator<Tally> byCost = Comparator.comparingLong(tally -> tally.pausedNanos + tally.stalledNanos);
        return Stream.concat(
                        byCause.stream()
                                .map(alike -> Collections.max(alike, byCost))
                                .sorted(byCost.reversed()),
                        byCause.stream().flatMap(List::stream).sorted(byCost.reversed()))
                .distinct()
                .limit(MOST_LISTED)
                .toList();
    }

    private static OptionalLong period(List<Tally> alike) {
        if (alike.size() < LEAST_RECURRENCES) {
            return OptionalLong.empty();
        }
        long[] intervals = IntStream.range(1, alike.size())
                .mapToLong(i -> alike.get(i).startNanos() - alike.get(i - 1).startNanos())
                .sorted()
                .toArray();
        long median = intervals[(intervals.length - 1) / 2];
        long regular = Arrays.stream(intervals)
                .filter(nanos -> Math.abs(nanos - median) <= PERIOD_TOLERANCE * median)
                .count();
        return regular >= LEAST_REGULAR_SHARE * intervals.length ? OptionalLong.of(median) : OptionalLong.empty();
    }

    /** The events of one stretch. */
    private static final class Tally {
        private final StretchEdges edges;
        private final Map<String, Long> nanosByCause = new TreeMap<>();
        private @Nullable Timestamp start;
        private long endNanos = Long.MIN_VALUE;
        private long pauses;
        private long pausedNanos;
        private long stalledNanos;

        Tally(StretchEdges edges) {
            this.edges = edges;
        }

        void add(EventRow event, boolean isPause) {
            long from = event.fromNanos();
            if (!edges.contains(from)) {
                return;
            }
            if (start == null || from < start.nanos()) {
                start = event.start().plusNanos(from - event.start().nanos());
            }
            endNanos = Math.max(endNanos, event.toNanos());
            String cause = event.kind();
            if (isPause) {
                pauses += event.count();
                pausedNanos += event.totalNanos();
                cause += event.cause().map(why -> " (" + why + ")").orElse("")
                        + event.marks().map(EpisodeFinder::failuresAmong).orElse("");
            } else {
                stalledNanos += event.totalNanos();
            }
            nanosByCause.merge(cause, event.totalNanos(), Long::sum);
        }

        long startNanos() {
            return requireNonNull(start).nanos();
        }

        String cause() {
            return Collections.max(nanosByCause.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
        }

        Episode view(List<Tally> alike) {
            long nanos = Math.max(1, endNanos - startNanos());
            return new EpisodeView(
                    requireNonNull(start),
                    nanos,
                    pauses,
                    Math.min(1, (double) pausedNanos / nanos),
                    (double) stalledNanos / nanos,
                    cause(),
                    alike.size(),
                    period(alike));
        }
    }
}
