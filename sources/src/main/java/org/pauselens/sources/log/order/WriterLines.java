package org.pauselens.sources.log.order;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineFeed;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.log.syntax.PlaceReader;
import org.pauselens.sources.text.Line;

/** The lines of one writer, on their way to being oldest first and sorted by JVM. */
final class WriterLines {
    private final Supplier<LineSpool> newSpool;
    private LineFeed lines;

    WriterLines(LineFeed lines, Supplier<LineSpool> newSpool) {
        this.lines = lines;
        this.newSpool = newSpool;
    }

    /** A step that looks at each line with its place. */
    private interface PlaceSink {
        void accept(Line line, @Nullable LinePlace place) throws IOException;
    }

    /** The lines of each JVM that the writer's name stands for. */
    List<LineFeed> byJvm(Consumer<InputWarning> warnings) throws IOException {
        DirectionVotes votes = voteWithoutRepeats(warnings);
        if (votes.betweenTies() == Direction.SHUFFLED) {
            sortByDate(votes.wrapperTimeChanges());
            votes = voteWithoutRepeats(warnings);
        }
        if (votes.betweenTies() == Direction.BACKWARD || votes.withinTies() == Direction.BACKWARD) {
            turn(votes);
        }
        boolean hasShuffledTies = votes.withinTies() == Direction.SHUFFLED;
        boolean goesByWrapper = votes.wrapperTimeChanges();
        return splitByStart().stream()
                .<LineFeed>map(jvm ->
                        hasShuffledTies ? sink -> jvm.feed(new TieSorter(new TieCounter(goesByWrapper), sink)) : jvm)
                .toList();
    }

    /** Repeats go first, as each would vote as a step backward. */
    private DirectionVotes voteWithoutRepeats(Consumer<InputWarning> warnings) throws IOException {
        LineSpool once = newSpool.get();
        lines.feed(new RepeatFilter(new LineSink() {
            @Override
            public void accept(Line line) throws IOException {
                once.add(line, 0, 0);
            }

            @Override
            public void warn(InputWarning warning) {
                warnings.accept(warning);
            }
        }));
        lines = once.finish();
        DirectionVotes votes = new DirectionVotes();
        forEach(votes::add);
        return votes;
    }

    private void sortByDate(boolean goesByWrapper) throws IOException {
        LineSorter sorter = new LineSorter(newSpool);
        long[] dateNanos = {Long.MIN_VALUE};
        forEach((line, place) -> {
            Timestamp received = line.wrapperTime();
            if (goesByWrapper && received != null) {
                dateNanos[0] = received.nanos();
            } else if (!goesByWrapper && place != null && !line.isRestOfMessage()) {
                dateNanos[0] = DirectionVotes.comparableTime(place);
            }
            sorter.add(line, dateNanos[0], 0);
        });
        lines = sorter.sorted();
    }

    /** The lines of one message stay in their order, whichever way the messages ran. */
    private void turn(DirectionVotes votes) throws IOException {
        Direction betweenTies = votes.betweenTies();
        Direction withinTies = votes.withinTies();
        LineSorter sorter = new LineSorter(newSpool);
        TieCounter ties = new TieCounter(votes.wrapperTimeChanges());
        long[] messages = {0};
        forEach((line, place) -> {
            messages[0] += line.isRestOfMessage() ? 0 : 1;
            sorter.add(line, sign(betweenTies) * ties.tieOf(line, place), sign(withinTies) * messages[0]);
        });
        lines = sorter.sorted();
    }

    private static int sign(Direction direction) {
        return direction == Direction.BACKWARD ? -1 : 1;
    }

    private Collection<? extends LineFeed> splitByStart() throws IOException {
        JvmStarts starts = new JvmStarts();
        forEach((line, place) -> {
            if (place != null) {
                starts.add(line, place);
            }
        });
        if (!starts.areInterleaved()) {
            return List.of(lines);
        }
        StartSplitter splitter = new StartSplitter(starts, new LineSorter(newSpool));
        lines.feed(splitter);
        return splitter.jvms();
    }

    private void forEach(PlaceSink sink) throws IOException {
        PlaceReader places = new PlaceReader();
        lines.feed(line -> sink.accept(line, places.read(line)));
    }
}
