package org.pauselens.sources.log.order;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.syntax.Grammar;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LineHasher;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.log.syntax.PlaceReader;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;
import org.pauselens.sources.text.RememberedBytes;

/**
 * Finds out whether an input can be parsed as it stands: one JVM writes at a time, and its lines follow each other.
 * This takes a pass of its own, because events cannot be taken back once a later line shows that the order was wrong.
 */
public final class OrderCheck implements LineSink {
    /** A store that mixes up the lines of a millisecond does so all along, so the first ones show it. */
    private static final int CLOSELY_READ_LINES = 2000;

    /** Later lines are searched for JVMs with nearly one start only in stretches, as those mix for long. */
    private static final int SAMPLED_LINES = 128;

    private static final int LINES_PER_SAMPLE = 1024;
    private static final int PAUSES_TO_TELL_JVMS_APART = 3;

    private final PlaceReader places = new PlaceReader();
    private final DirectionVotes votes = new DirectionVotes();
    private final JvmStarts starts = new JvmStarts();
    private final ExactStarts exactStarts = new ExactStarts();
    private final PartCutter cutter = new PartCutter(false);
    private final PartCutter cutterWithoutPlaces = new PartCutter(true);
    private final Landmarks landmarks = new Landmarks();
    private final ByteCursor cursor = new ByteCursor();
    private final RememberedBytes latestClocks = new RememberedBytes();
    private final Set<Long> beginnings = new HashSet<>();
    private @Nullable String writer;
    private long lines;
    private boolean isTangled;

    /** A hash of the current part's first pauses, and how many more it needs. */
    private long beginning;

    private int pausesWanted = PAUSES_TO_TELL_JVMS_APART;
    private boolean hasBeenCut;
    private boolean hasPlaces;
    private boolean jumpsWithoutPlaces;

    /** Whether the lines that it has been given are in order. */
    public boolean isInOrder() {
        return !isTangled
                && (hasPlaces || !jumpsWithoutPlaces)
                && !(hasBeenCut && !cutter.partOpensJvm())
                && votes.areForward()
                && !starts.areInterleaved()
                && !exactStarts.areInterleaved()
                && !exactStarts.linesClash();
    }

    @Override
    public boolean isSatisfied() {
        return isTangled || beginnings.size() > LogLimits.RUNS;
    }

    @Override
    public void accept(Line line) {
        LogFormat format = line.format();
        writer = writer == null && format != null ? line.writer() : writer;
        if (writer != null && !writer.equals(line.writer())) {
            isTangled |= format != null && Grammar.recognises(format, line);
            return;
        }
        lines += hasPlaces ? 1 : 0;
        boolean readsClosely = lines <= CLOSELY_READ_LINES;
        if (!readsClosely && pausesWanted == 0 && saysNothingNew(line)) {
            return;
        }
        LinePlace place = places.read(line);
        if (readsClosely) {
            votes.add(line, place);
        }
        if (place != null) {
            hasPlaces = true;
            starts.add(line, place);
            if (readsClosely || lines % LINES_PER_SAMPLE < SAMPLED_LINES) {
                exactStarts.add(line, place);
            }
            rememberClocks(line);
        } else if (!hasPlaces) {
            jumpsWithoutPlaces |= cutterWithoutPlaces.cutsBefore(line, null);
        }
        boolean opensJvm = cutter.partOpensJvm();
        if (cutter.cutsBefore(line, place)) {
            isTangled |= !opensJvm; // Only a JVM's start may follow a jump, and only if the one before had a start too.
            hasBeenCut = true;
            beginning = 0;
            pausesWanted = PAUSES_TO_TELL_JVMS_APART;
        }
        if (pausesWanted > 0 && landmarks.endsPause(line)) {
            noteFirstPause(line, place);
        }
    }

    /** Most lines of a unified log have the time of the one before, and most of a legacy log are indented rows. */
    private boolean saysNothingNew(Line line) {
        return line.firstByte() == ' ' || latestClocks.takeAt(cursor.reset(line), line.start());
    }

    private void rememberClocks(Line line) {
        cursor.reset(line);
        while (cursor.peek() == '[' && ByteCursor.isDigit(cursor.at(cursor.position() + 1)) && cursor.skipPast(']')) {
            // The condition steps over one decorator.
        }
        latestClocks.remember(cursor, line.start(), cursor.position());
    }

    /** Two parts that begin with the same pauses are one JVM's log, fetched twice. With a date, one pause shows that. */
    private void noteFirstPause(Line line, @Nullable LinePlace place) {
        beginning = 31 * beginning + new LineHasher().hashOf(line);
        pausesWanted = place != null && place.epochNanos().isPresent() ? 0 : pausesWanted - 1;
        isTangled |= pausesWanted == 0 && !beginnings.add(beginning);
    }
}
