package org.pauselens.sources.log.order;

import java.io.IOException;
import java.util.Collection;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.syntax.Grammar;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.log.syntax.PlaceReader;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.LogFormat;

/** Sorts one writer's lines by the {@linkplain JvmStarts start} of their JVM. A line without one goes with the last. */
final class StartSplitter implements LineSink {
    private final BiFunction<Line, LinePlace, OptionalLong> startOfJvm;
    private final LineSorter sorter;
    private final PlaceReader places = new PlaceReader();
    private final Landmarks landmarks = new Landmarks();
    private final Function<Line, LineStamp> legacyStamps = Grammar.stampReader(LogFormat.LEGACY);

    /** The first lines, and a legacy log's header, go with the line that follows them. */
    private final HeldLines waiting = new HeldLines();

    private OptionalLong current = OptionalLong.empty();

    StartSplitter(BiFunction<Line, LinePlace, OptionalLong> startOfJvm, LineSorter sorter) {
        this.startOfJvm = startOfJvm;
        this.sorter = sorter;
    }

    @Override
    public void accept(Line line) throws IOException {
        LinePlace place = places.read(line);
        if (place == null && line.format() != null) {
            place = placeOfConcurrentWork(line);
        }
        OptionalLong start = place == null ? OptionalLong.empty() : startOfJvm.apply(line, place);
        if (start.isPresent() || (line.format() == LogFormat.LEGACY && landmarks.isBanner(line, LogFormat.LEGACY))) {
            current = start;
        }
        if (current.isEmpty() && waiting.hasRoomFor(line)) {
            waiting.add(line);
        } else {
            end();
            sorter.add(line, current.orElse(0), 0);
        }
    }

    /** Such a stamp may be stale, but its date and its uptime are then stale alike. */
    private @Nullable LinePlace placeOfConcurrentWork(Line line) {
        LineStamp stamp = legacyStamps.apply(line);
        Timestamp time = stamp.time();
        return time == null ? null : new LinePlace(time.nanos(), stamp);
    }

    @Override
    public void end() throws IOException {
        for (Line line = waiting.poll(); line != null; line = waiting.poll()) {
            sorter.add(line, current.orElse(0), 0);
        }
    }

    /** Each JVM's lines, the one that started first before the others. */
    Collection<LineSpool> jvms() throws IOException {
        return sorter.groups().values();
    }
}
