package org.pauselens.sources.log.order;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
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

    /** The lines of each JVM that the writer's name stands for. Runs the last argument if some JVMs stay mixed. */
    List<LineFeed> byJvm(Consumer<InputWarning> warnings, Runnable whenMixed) throws IOException {
        DirectionVotes votes = voteWithoutRepeats(warnings);
        if (votes.betweenTies() == Direction.SHUFFLED) {
            sortByDate(votes.wrapperTimeChanges());
            votes = voteWithoutRepeats(warnings);
        }
        if (votes.betweenTies() == Direction.BACKWARD || votes.withinTies() == Direction.BACKWARD) {
            turn(votes);
        }
        List<LineFeed> jvms = new ArrayList<>();
        for (LineFeed jvm : splitByStart()) {
            DirectionVotes ofJvm = new DirectionVotes();
            ClashCounter clashes = new ClashCounter();
            forEach(jvm, (line, place) -> {
                ofJvm.add(line, place);
                clashes.add(line, place);
            });
            if (clashes.showTwoJvms()) {
                whenMixed.run();
            }
            jvms.add(
                    ofJvm.hasDisorderInTies()
                            ? sink -> jvm.feed(new TieSorter(ofJvm.wrapperTimeChanges(), sink))
                            : jvm);
        }
        return jvms;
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
        forEach(lines, votes::add);
        return votes;
    }

    private void sortByDate(boolean goesByWrapper) throws IOException {
        LineSorter sorter = new LineSorter(newSpool);
        long[] dateNanos = {Long.MIN_VALUE};
        forEach(lines, (line, place) -> {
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
        forEach(lines, (line, place) -> {
            messages[0] += line.isRestOfMessage() ? 0 : 1;
            sorter.add(line, sign(betweenTies) * ties.tieOf(line, place), sign(withinTies) * messages[0]);
        });
        lines = sorter.sorted();
    }

    private static int sign(Direction direction) {
        return direction == Direction.BACKWARD ? -1 : 1;
    }

    private List<LineFeed> splitByStart() throws IOException {
        JvmStarts rough = new JvmStarts();
        ExactStarts exact = new ExactStarts();
        forEach(lines, (line, place) -> {
            if (place != null) {
                rough.add(line, place);
                exact.add(line, place);
            }
        });
        if (!exact.areInterleaved() && !rough.areInterleaved()) {
            return List.of(lines);
        }
        StartSplitter splitter = new StartSplitter(
                (line, place) -> {
                    OptionalLong start = exact.jvmOf(place);
                    return start.isPresent() ? start : rough.jvmOf(line, place);
                },
                new LineSorter(newSpool));
        lines.feed(splitter);
        return List.copyOf(splitter.jvms());
    }

    private static void forEach(LineFeed lines, PlaceSink sink) throws IOException {
        PlaceReader places = new PlaceReader();
        lines.feed(line -> sink.accept(line, places.read(line)));
    }
}
