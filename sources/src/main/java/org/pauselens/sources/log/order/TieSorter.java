package org.pauselens.sources.log.order;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineFilter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.order.RankedLine.Rank;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.log.syntax.PlaceReader;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/**
 * Puts the lines of each {@linkplain TieCounter tie} in an order in which a JVM could have written them, where a store
 * has shuffled them. Which phase lies inside which shows only in the order of their lines, so inner phases are left out.
 */
final class TieSorter extends LineFilter {
    private static final int LINES_PER_TIE = 4096;
    private static final int UNIFIED_INDENT = 2;
    private static final int LEGACY_INDENT = 3;
    private static final Pattern SHENANDOAH_TABLE_ROW = Pattern.compile("\\d us(,|\\s*$)");

    private final PlaceReader places = new PlaceReader();
    private final TieCounter ties;
    private final Landmarks landmarks = new Landmarks();

    /** By their text, as a store that was asked twice has some lines twice. */
    private final Map<String, Entry> tied = new LinkedHashMap<>();

    private long tie;
    private boolean leftOutPhases;
    private boolean mixedRecords;

    private record Entry(
            Line line, @Nullable LinePlace place, @Nullable RankedLine ranked) {
        long gcId() {
            return place == null ? -1 : place.stamp().gcId();
        }

        boolean is(Rank rank) {
            return ranked != null && ranked.rank() == rank;
        }

        /** Lines without a rank, such as the count of workers, come straight after the opening one. */
        Rank rank() {
            return ranked != null ? ranked.rank() : line.toString().contains("- age ") ? Rank.AGE : Rank.AGES_HEADING;
        }

        String pause() {
            return gcId() + (ranked == null ? "" : ranked.title());
        }
    }

    TieSorter(TieCounter ties, LineSink next) {
        super(next);
        this.ties = ties;
    }

    @Override
    public void accept(Line line) throws IOException {
        LinePlace place = places.read(line);
        long lineTie = ties.tieOf(line, place);
        if (lineTie != tie || tied.size() == LINES_PER_TIE || !HeldLines.canHold(line)) {
            release();
            tie = lineTie;
        }
        RankedLine ranked = RankedLine.of(line);
        if (!isInnerPhase(line, ranked)) {
            tied.putIfAbsent(line.toString(), new Entry(line.copy(), place, ranked));
        } else if (!leftOutPhases) {
            leftOutPhases = true;
            warn(new InputWarning(
                    line.inputName() + ": lines of one time are in no order, so only the outermost phases can be read;"
                            + " export them in the order in which they were written",
                    false));
        }
    }

    private static boolean isInnerPhase(Line line, @Nullable RankedLine ranked) {
        if (ranked == null) {
            return line.format() == LogFormat.UNIFIED
                    && SHENANDOAH_TABLE_ROW.matcher(line.toString()).find();
        }
        return ranked.gcId() < 0
                ? ranked.rank() == Rank.LEGACY_PHASE && ranked.indent() > LEGACY_INDENT
                : ranked.indent() > UNIFIED_INDENT
                        && !line.toString().contains("%)"); // ZGC's table of the heap is indented too.
    }

    @Override
    protected void release() throws IOException {
        List<Entry> entries = new ArrayList<>(tied.values());
        tied.clear();
        if (entries.stream().anyMatch(entry -> entry.line.format() == LogFormat.UNIFIED)) {
            SortedMap<Long, List<Entry>> byOwnTime = new TreeMap<>();
            for (Entry entry : entries) {
                LinePlace place = entry.place;
                long time = place == null || place.stamp().time() == null ? 0 : place.position();
                byOwnTime.computeIfAbsent(time, unused -> new ArrayList<>()).add(entry);
            }
            entries.clear();
            byOwnTime.values().forEach(millisecond -> entries.addAll(sortUnified(millisecond)));
        } else {
            sortLegacy(entries);
        }
        for (Entry entry : entries) {
            next.accept(entry.line);
        }
    }

    /**
     * First come the pauses that end in this millisecond, then one that begins, then all that has no id. A pause that
     * does both needs no opening line, and without one it cannot seem to enclose another.
     */
    private static List<Entry> sortUnified(List<Entry> entries) {
        Set<String> closed = new HashSet<>();
        Map<Long, Integer> stages = new HashMap<>(Map.of(-1L, 3));
        for (Entry entry : entries) {
            if (entry.is(Rank.CLOSING)) {
                closed.add(entry.pause());
                // A full pause ends in the millisecond of another only if it is inside that one.
                stages.merge(entry.gcId(), entry.pause().endsWith("Full") ? 0 : 1, Math::min);
            }
        }
        entries.removeIf(entry -> entry.is(Rank.OPENING) && closed.contains(entry.pause()));
        entries.stream().filter(entry -> entry.is(Rank.OPENING)).forEach(entry -> stages.putIfAbsent(entry.gcId(), 2));
        entries.sort(Comparator.<Entry>comparingInt(
                        entry -> entry.is(Rank.OPENING) ? 2 : stages.getOrDefault(entry.gcId(), 1))
                .thenComparingLong(Entry::gcId)
                .thenComparing(Entry::rank)
                .thenComparing(entry -> entry.ranked == null ? message(entry) : ""));
        return entries;
    }

    /** A line that opens something is the beginning of the line that closes it, and so sorts before that. */
    private static String message(Entry entry) {
        String text = entry.line.toString();
        return text.substring(text.indexOf("] ") + 1);
    }

    /** Lines without a stamp belong to the record that opens in this tie, or else to the one that was open before it. */
    private void sortLegacy(List<Entry> entries) {
        long[] records = entries.stream()
                .filter(entry -> entry.line.format() != null && landmarks.opensRecord(entry.line))
                .mapToLong(entry -> entry.place == null ? 0 : entry.place.position())
                .toArray();
        long recordPosition = Arrays.stream(records).min().orElse(Long.MIN_VALUE);
        entries.sort(Comparator.<Entry>comparingLong(entry -> entry.place != null
                        ? entry.place.position()
                        : entry.ranked != null || landmarks.opensRecord(entry.line) ? recordPosition : Long.MAX_VALUE)
                .thenComparing(entry -> entry.ranked != null
                        ? entry.rank()
                        : landmarks.opensRecord(entry.line) ? Rank.OPENING : Rank.CPU_TIMES));
        if (!mixedRecords && records.length > 1 && entries.stream().anyMatch(entry -> entry.ranked != null)) {
            mixedRecords = true;
            warn(new InputWarning(
                    entries.get(0).line.inputName() + ": the lines of several pauses have one time and are in no order;"
                            + " export them in the order in which they were written",
                    true));
        }
    }
}
