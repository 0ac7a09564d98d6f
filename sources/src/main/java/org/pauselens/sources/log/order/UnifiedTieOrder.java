package org.pauselens.sources.log.order;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pauselens.sources.log.order.RankedLine.Rank;
import org.pauselens.sources.log.syntax.Grammar;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/** Orders a unified log's lines by their own times, and those of one millisecond by their ids and their words. */
final class UnifiedTieOrder implements TieOrder {
    private static final int MOST_OPEN_PAUSES = 16;

    /** The pauses that can share an id, in their order. */
    private static final List<String> PAUSES_OF_A_CYCLE = List.of(
            "Remark",
            "Cleanup",
            "Mark Start",
            "Mark End",
            "Relocate Start",
            "Init Mark",
            "Final Mark",
            "Init Evac",
            "Final Evac",
            "Init Update Refs",
            "Final Update Refs",
            "Final Roots",
            "Degenerated GC",
            "Full");

    private static final Pattern MESSAGE = Pattern.compile("GC\\(\\d+\\) (?:[yYO]: )?(.*)");
    private static final Pattern OUTERMOST_ROW_OF_G1 =
            Pattern.compile(" {2}(?:[A-Z][A-Za-z ]*(?:Collection Set|Heap Roots)|Other): .*");
    private static final Pattern TIMED = Pattern.compile("(.*) \\d+[.,]\\d+ ?ms");
    private static final Pattern PART_OF_A_THREAD =
            Pattern.compile(".*\\((?:VM Thread|[XZ]Driver\\w*|[^()#]+#\\d+)\\)");
    private static final Pattern SHENANDOAH_TABLE_ROW = Pattern.compile("\\d us\\b");

    private final Runnable leftOut;

    /** The pauses that began in an earlier millisecond and have not ended. */
    private final Deque<String> open = new ArrayDeque<>();

    /** What happens to a collection in one millisecond, in the order in which it can. */
    private enum Step {
        ENDS_OPEN_PAUSE,
        GOES_ON,
        BEGINS_PAUSE,
        HAS_NO_ID
    }

    /** Takes what to call when a line is left out. */
    UnifiedTieOrder(Runnable leftOut) {
        this.leftOut = leftOut;
    }

    @Override
    public List<TiedLine> sort(List<TiedLine> tie) {
        SortedMap<Long, List<TiedLine>> byOwnTime = new TreeMap<>();
        for (TiedLine tied : tie) {
            LinePlace place = tied.place();
            if (needsItsOrder(tied.line())) {
                leftOut.run();
            } else {
                long time = place == null || place.stamp().time() == null ? 0 : place.position();
                byOwnTime.computeIfAbsent(time, unused -> new ArrayList<>()).add(tied);
            }
        }
        List<TiedLine> sorted = new ArrayList<>();
        byOwnTime.values().forEach(millisecond -> sorted.addAll(sortMillisecond(millisecond)));
        return sorted;
    }

    /** Whether it is about a phase that is not known to be inside no other, or says no more than where one begins. */
    private static boolean needsItsOrder(Line line) {
        if (line.format() != LogFormat.UNIFIED) {
            return false;
        }
        String text = line.toString().stripTrailing();
        Matcher afterId = MESSAGE.matcher(text);
        if (!afterId.find()) {
            return SHENANDOAH_TABLE_ROW.matcher(text).find();
        }
        String message = afterId.group(1);
        if (message.startsWith(" ")) { // ZGC's table of the heap is indented too.
            return message.contains(":")
                    && !message.contains("%)")
                    && !OUTERMOST_ROW_OF_G1.matcher(message).matches();
        }
        Matcher timed = TIMED.matcher(message);
        if (!timed.matches()) {
            return Grammar.isStage(message);
        }
        String name = timed.group(1);
        boolean isEvent = Stream.of("Pause ", "Concurrent ", "Coalescing ", "Allocation Stall ")
                .anyMatch(name::startsWith);
        return isEvent
                ? name.startsWith("Pause ") && PART_OF_A_THREAD.matcher(name).matches()
                : !Grammar.isStage(name);
    }

    /** A pause that begins and ends in it needs no opening line, and without one it cannot seem to enclose another. */
    private List<TiedLine> sortMillisecond(List<TiedLine> lines) {
        Set<String> opened = pausesOf(lines, Rank.OPENING);
        Set<String> closed = pausesOf(lines, Rank.CLOSING);
        Map<Long, Step> steps = new HashMap<>(Map.of(-1L, Step.HAS_NO_ID));
        for (TiedLine tied : lines) {
            String pause = pauseOf(tied);
            if (tied.is(Rank.CLOSING)) {
                // Where no opening lines are logged, a full pause is too long to have begun here.
                boolean wasOpen = open.remove(pause) || (pause.endsWith("Full") && !opened.contains(pause));
                steps.compute(
                        idOf(tied),
                        (id, step) -> wasOpen || step == Step.ENDS_OPEN_PAUSE ? Step.ENDS_OPEN_PAUSE : Step.GOES_ON);
            } else if (tied.is(Rank.OPENING) && !closed.contains(pause)) {
                steps.putIfAbsent(idOf(tied), Step.BEGINS_PAUSE);
                open.add(pause);
            }
        }
        while (open.size() > MOST_OPEN_PAUSES) {
            open.remove();
        }
        Function<TiedLine, Step> stepOf =
                tied -> tied.is(Rank.OPENING) ? Step.BEGINS_PAUSE : steps.getOrDefault(idOf(tied), Step.GOES_ON);
        // The parser knows by this cause that the young pause is inside the remark, and needs no opening line for that.
        boolean scavengesInRemark =
                lines.stream().anyMatch(tied -> messageOf(tied).contains("(CMS Final Remark)"));
        return lines.stream()
                .filter(tied -> !(tied.is(Rank.OPENING)
                                && (closed.contains(pauseOf(tied))
                                        || (scavengesInRemark && titleOf(tied).equals("Remark"))))
                        && !isOfEitherPause(tied, lines))
                .sorted(Comparator.comparing(stepOf)
                        // Of two open pauses, the later is inside the other.
                        .thenComparingLong(
                                tied -> stepOf.apply(tied) == Step.ENDS_OPEN_PAUSE ? -idOf(tied) : idOf(tied))
                        .thenComparing(UnifiedTieOrder::rankOf)
                        .thenComparingInt(tied -> PAUSES_OF_A_CYCLE.indexOf(titleOf(tied)))
                        .thenComparing(tied -> tied.ranked() == null ? messageOf(tied) : ""))
                .toList();
    }

    /** Whether it gives CPU times under an id with which two pauses end. */
    private static boolean isOfEitherPause(TiedLine tied, List<TiedLine> lines) {
        return tied.is(Rank.CPU_TIMES)
                && lines.stream()
                                .filter(other -> other.is(Rank.CLOSING) && idOf(other) == idOf(tied))
                                .count()
                        > 1;
    }

    private static Set<String> pausesOf(List<TiedLine> lines, Rank rank) {
        return lines.stream()
                .filter(tied -> tied.is(rank))
                .map(UnifiedTieOrder::pauseOf)
                .collect(Collectors.toSet());
    }

    private static String pauseOf(TiedLine tied) {
        return idOf(tied) + titleOf(tied);
    }

    private static String titleOf(TiedLine tied) {
        RankedLine ranked = tied.ranked();
        return ranked == null ? "" : ranked.title();
    }

    private static long idOf(TiedLine tied) {
        LinePlace place = tied.place();
        RankedLine ranked = tied.ranked();
        return ranked != null
                ? ranked.gcId()
                : place == null ? -1 : place.stamp().gcId();
    }

    /** Lines without a rank, such as the count of workers, come straight after the opening one. */
    private static Rank rankOf(TiedLine tied) {
        RankedLine ranked = tied.ranked();
        return ranked != null
                ? ranked.rank()
                : tied.line().toString().contains("- age ") ? Rank.AGE : Rank.AGES_HEADING;
    }

    /** A line that opens something is the beginning of the line that closes it, and so sorts before that. */
    private static String messageOf(TiedLine tied) {
        String text = tied.line().toString();
        return text.substring(text.indexOf("] ") + 1);
    }
}
