package org.pauselens.sources.log.prefixes;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pauselens.sources.log.lines.LineFilter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;

/**
 * Takes out of the writers' names the words that keep changing, such as a record's id, which would make a JVM of every
 * line. A word's place in the name is judged by the first lines.
 */
public final class WriterFilter extends LineFilter {
    private static final int HELD_LINES = 2048;

    /** Fewer lines than this may well be from as many writers, so it waits for more if more can come. */
    private static final int LEAST_LINES = 8;

    private final HeldLines held = new HeldLines(HELD_LINES);
    private final List<Set<String>> wordsByPlace = new ArrayList<>();
    private final BitSet changing = new BitSet();
    private int sampledLines;
    private boolean isDecided;

    public WriterFilter(LineSink next) {
        super(next);
    }

    @Override
    public void accept(Line line) throws IOException {
        if (isDecided || (line.writer().isEmpty() && held.isEmpty())) {
            pass(line);
            return;
        }
        if (line.format() != null) {
            sample(line.writer());
        }
        if (held.hasRoomFor(line)) {
            held.add(line);
        } else {
            release();
            pass(line);
        }
    }

    private void sample(String writer) {
        String[] words = writer.split(" ", -1);
        for (int place = 0; place < words.length; place++) {
            if (place == wordsByPlace.size()) {
                wordsByPlace.add(new HashSet<>());
            }
            wordsByPlace.get(place).add(words[place]);
        }
        sampledLines++;
    }

    @Override
    protected void release() throws IOException {
        if (sampledLines >= LEAST_LINES) {
            decide();
        }
        for (Line line = held.poll(); line != null; line = held.poll()) {
            pass(line);
        }
    }

    @Override
    public void end() throws IOException {
        decide();
        super.end();
    }

    private void decide() {
        for (int place = 0; !isDecided && place < wordsByPlace.size(); place++) {
            changing.set(place, wordsByPlace.get(place).size() > Math.max(1, sampledLines * 2 / 3));
        }
        isDecided = true;
    }

    private void pass(Line line) throws IOException {
        if (!changing.isEmpty()) {
            String[] words = line.writer().split(" ", -1);
            line.writer(IntStream.range(0, words.length)
                    .filter(place -> !changing.get(place))
                    .mapToObj(place -> words[place])
                    .collect(Collectors.joining(" ")));
        }
        next.accept(line);
    }
}
