package org.pauselens.sources.log.order;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.log.syntax.PlaceReader;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;

/** Cuts one JVM's lines into parts: where they jump back, and where they jump forward over another part's. */
final class PartSplitter implements LineSink {
    private static final int UNPLACED_LINES = 256;

    private final SkipFinder skips;
    private final Supplier<LineSpool> newSpool;
    private final Consumer<InputWarning> warnings;
    private final PlaceReader places = new PlaceReader();
    private final PartCutter cutter = new PartCutter(true);
    private final List<LineSpool> parts = new ArrayList<>();

    /** The lines since the last one with a place, among which a jump forward may turn out to lie. */
    private final Deque<Line> unplaced = new ArrayDeque<>();

    private LineSpool part;
    private SkipFinder.@Nullable Mark latest;
    private long latestReceivedNanos;

    PartSplitter(SkipFinder skips, Supplier<LineSpool> newSpool, Consumer<InputWarning> warnings) {
        this.skips = skips;
        this.newSpool = newSpool;
        this.warnings = warnings;
        part = newSpool.get();
    }

    List<LineSpool> parts() {
        return parts;
    }

    @Override
    public void accept(Line line) throws IOException {
        LinePlace place = places.read(line);
        if (cutter.cutsBefore(line, place)) {
            end();
        } else if (place != null && latest != null && skips.skipsLines(latest, SkipFinder.Mark.after(latest, place))) {
            // A line is before the jump if it was received nearer to the last place than to this one, or has no time.
            long middleNanos = latestReceivedNanos + (receivedNanos(line) - latestReceivedNanos) / 2;
            while (!unplaced.isEmpty() && receivedNanos(unplaced.element()) <= middleNanos) {
                part.add(unplaced.remove(), 0, 0);
            }
            beginPart();
        }
        unplaced.add(line.copy());
        if (place != null || unplaced.size() > UNPLACED_LINES || !HeldLines.canHold(line)) {
            addUnplaced();
        }
        if (place != null) {
            latest = SkipFinder.Mark.after(latest, place);
            latestReceivedNanos = receivedNanos(line);
        }
    }

    private static long receivedNanos(Line line) {
        Timestamp received = line.wrapperTime();
        return received == null ? 0 : received.nanos();
    }

    private void addUnplaced() throws IOException {
        while (!unplaced.isEmpty()) {
            part.add(unplaced.remove(), 0, 0);
        }
    }

    private void beginPart() throws IOException {
        parts.add(part.finish());
        part = newSpool.get();
        latest = null;
    }

    @Override
    public void warn(InputWarning warning) {
        warnings.accept(warning);
    }

    @Override
    public boolean isSatisfied() {
        return parts.size() > LogLimits.RUNS;
    }

    @Override
    public void end() throws IOException {
        addUnplaced();
        beginPart();
    }
}
