package org.pauselens.sources.log.order;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineFilter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LineHasher;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/**
 * Drops lines that repeat those just before them, as where two fetches of a log overlap, or where standard output and
 * standard error both have the log and go to one file. A line that matches an earlier one is held, with those that
 * follow, until they have repeated everything since or one of them differs.
 */
public final class RepeatFilter extends LineFilter {
    /** The longest repeat that is found; a power of two. A longer one shows as a jump back in time. */
    private static final int WINDOW_LINES = 2048;

    private static final int MOST_CANDIDATES = 16;
    private static final int MOST_PROBES = 2 * MOST_CANDIDATES;
    private static final int BUCKETS = 4 * WINDOW_LINES;

    private final LineHasher hasher = new LineHasher();
    private final Landmarks landmarks = new Landmarks();

    /** For each line in the window, its hash and the number of the line before it in its bucket. They count from 1. */
    private final long[] hashes = new long[WINDOW_LINES];

    private final long[] earlierInBucket = new long[WINDOW_LINES];
    private final long[] latestInBucket = new long[BUCKETS];
    private long passedLines;

    private final List<Line> held = new ArrayList<>();
    private final long[] heldHashes = new long[WINDOW_LINES];

    /** How many lines back the first held line has been seen, for each place at which all held lines have been. */
    private final int[] distances = new int[MOST_CANDIDATES];

    private int candidates;
    private boolean hasStamps;
    private boolean isKnownToRepeat;
    private long doubledLines;

    public RepeatFilter(LineSink next) {
        super(next);
    }

    @Override
    public void accept(Line line) throws IOException {
        // Without stamps or ids, two pauses may rightly be alike.
        hasStamps = hasStamps
                || line.format() == LogFormat.UNIFIED
                || (line.format() != null && ByteCursor.isDigit(line.firstByte()));
        long hash = hashOf(line);
        if (!held.isEmpty() && !keepCandidates(line, hash)) {
            release();
        }
        if (held.isEmpty() && !(hasStamps && findCandidates(line, hash))) {
            pass(line, hash);
            return;
        }
        heldHashes[held.size()] = hash;
        held.add(line.copy());
        if (held.size() == distances[0]) {
            endRepeat();
        }
    }

    /** A line without a stamp of its own is a repeat only if it was received at the same time too. */
    private long hashOf(Line line) {
        Timestamp received = line.format() == null ? line.wrapperTime() : null;
        return hasher.hashOf(line) + line.writer().hashCode() + (received == null ? 0 : received.nanos());
    }

    private boolean findCandidates(Line line, long hash) {
        candidates = 0;
        long number = latestInBucket[bucket(hash)];
        long oldest = Math.max(1, passedLines - WINDOW_LINES + 1);
        for (int probe = 0; number >= oldest && probe < MOST_PROBES && candidates < MOST_CANDIDATES; probe++) {
            if (hashes[slot(number)] == hash) {
                distances[candidates++] = (int) (passedLines + 1 - number);
            }
            number = earlierInBucket[slot(number)];
        }
        return candidates > 0 && (distances[0] == 1 || HeldLines.canHold(line));
    }

    private boolean keepCandidates(Line line, long hash) {
        int kept = 0;
        for (int i = 0; i < candidates; i++) {
            if (hashes[slot(passedLines + 1 - distances[i] + held.size())] == hash) {
                distances[kept++] = distances[i];
            }
        }
        candidates = kept;
        return kept > 0 && HeldLines.canHold(line);
    }

    private boolean isBanner(Line line) {
        LogFormat format = line.format();
        return format != null && landmarks.isBanner(line, format);
    }

    private void endRepeat() throws IOException {
        // Two JVMs can begin alike, so it takes more than this filter to tell a restart from a repeat.
        boolean mayBeRestart = held.size() > 1 && held.stream().anyMatch(this::isBanner);
        isKnownToRepeat = isKnownToRepeat
                || (!mayBeRestart && held.stream().anyMatch(line -> landmarks.endsPause(line) || isBanner(line)));
        if (mayBeRestart || (!isKnownToRepeat && held.stream().allMatch(landmarks::mayRepeat))) {
            release();
        } else {
            doubledLines += held.size() == 1 && held.get(0).format() != null ? 1 : 0;
            held.clear();
        }
    }

    @Override
    protected void release() throws IOException {
        for (int i = 0; i < held.size(); i++) {
            pass(held.get(i), heldHashes[i]);
        }
        held.clear();
    }

    private void pass(Line line, long hash) throws IOException {
        long number = ++passedLines;
        hashes[slot(number)] = hash;
        earlierInBucket[slot(number)] = latestInBucket[bucket(hash)];
        latestInBucket[bucket(hash)] = number;
        next.accept(line);
    }

    private static int slot(long number) {
        return (int) number & (WINDOW_LINES - 1);
    }

    private static int bucket(long hash) {
        return (int) hash & (BUCKETS - 1);
    }

    @Override
    public void end() throws IOException {
        release();
        if (isKnownToRepeat && doubledLines > passedLines / 2) {
            warn(new InputWarning("lines are logged twice, and are counted once", false));
        }
        next.end();
    }
}
