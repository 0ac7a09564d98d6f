package org.pauselens.sources.unified.messages;

import static org.pauselens.sources.text.ByteCursor.NONE;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.ImageTerms;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.run.RunState;

/**
 * Reads the lines of a native image's serial collector, from GraalVM 23.1 on. They have the uptime and the GC id of a
 * unified log, and no level or tags.
 */
public final class NativeImageLines {
    private static final Token INCREMENTAL = Token.of("Incremental GC (");
    private static final Token FULL = Token.of("Full GC (");
    private static final Token MILLIS = Token.of("ms");
    private static final Token ARROW = Token.of("->");
    private static final Token MAXIMUM_HEAP = Token.of("Maximum heap size: ");
    private static final Token MINIMUM_HEAP = Token.of("Minimum heap size: ");
    private static final Token BANNER = Token.of("Using Serial GC");
    private static final Token[] ROWS = {Token.of("Eden: "), Token.of("Survivor: "), Token.of("Old: ")};
    private static final String[] SPACES = {Names.Space.EDEN, Names.Space.SURVIVOR, Names.Space.OLD};

    private final RunState run;
    private final Map<String, Occupancy> spaces = new LinkedHashMap<>();
    private long spacesId = -1;
    private long closedId = -1;
    private long openedId = -1;
    private long openedLineNumber;
    private String openedInput = "";
    private boolean isImage;

    public NativeImageLines(RunState run) {
        this.run = run;
    }

    /** Whether the cursor is at the message that reports a pause. */
    public static boolean isAtPause(ByteCursor cursor) {
        int start = cursor.position();
        cursor.take(PauseLines.PAUSE);
        boolean found = cursor.startsWith(INCREMENTAL) || cursor.startsWith(FULL);
        cursor.moveTo(start);
        return found;
    }

    /** Whether the cursor is at the first message of a verbose log. */
    public static boolean isAtBanner(ByteCursor cursor) {
        return cursor.startsWith(BANNER);
    }

    /** Reads a message with a GC id, or -1. Returns false, and leaves the cursor, if it is for another reader. */
    public boolean read(ByteCursor cursor, Line line, long id) {
        int start = cursor.position();
        if (id >= 0 && isAtPause(cursor)) {
            recognise();
            readPause(cursor, line, id);
            return true;
        } else if (isAtBanner(cursor)) {
            recognise();
            run.facts.collectorStated(Names.Collector.SERIAL);
            return true;
        }
        boolean isRow = cursor.skipSpaces() > 0;
        if ((isRow && id >= 0 && readSpace(cursor, id)) || (isImage && readSetting(cursor))) {
            return true;
        }
        if (isImage && id >= 0 && id != closedId && !isRow) {
            openedId = id;
            openedLineNumber = line.number();
            openedInput = line.inputName();
        }
        cursor.moveTo(start);
        return isImage && id >= 0;
    }

    private void recognise() {
        if (!isImage) {
            isImage = true;
            ImageTerms.describe(run.facts.describe());
            run.facts.collectorEvident(Names.Collector.SERIAL);
        }
    }

    private boolean readSetting(ByteCursor cursor) {
        boolean isMaximum = cursor.take(MAXIMUM_HEAP);
        long bytes = isMaximum || cursor.take(MINIMUM_HEAP) ? cursor.size() : NONE;
        if (bytes > 0 && isMaximum) {
            run.facts.describe().maxHeapBytes(bytes);
        } else if (bytes > 0) {
            run.facts.describe().minHeapBytes(bytes);
        }
        return bytes != NONE;
    }

    private boolean readSpace(ByteCursor cursor, long id) {
        for (int row = 0; row < ROWS.length; row++) {
            Occupancy sizes = cursor.take(ROWS[row]) ? change(cursor) : null;
            if (sizes != null) {
                if (id != spacesId) {
                    spaces.clear();
                    spacesId = id;
                }
                spaces.put(SPACES[row], sizes);
                return true;
            }
        }
        return false;
    }

    private static @Nullable Occupancy change(ByteCursor cursor) {
        long beforeBytes = cursor.size();
        long afterBytes = beforeBytes >= 0 && cursor.take(ARROW) ? cursor.size() : NONE;
        return afterBytes < 0 ? null : Occupancy.of(beforeBytes, afterBytes);
    }

    private void readPause(ByteCursor cursor, Line line, long id) {
        cursor.take(PauseLines.PAUSE);
        boolean isFull = cursor.take(FULL) || !cursor.take(INCREMENTAL);
        String cause = ImageTerms.takeCause(cursor);
        Occupancy heap = cause == null ? null : change(cursor);
        long nanos = heap != null && cursor.take(' ') ? cursor.decimal(ByteCursor.NANOS_PER_MILLI) : NONE;
        run.facts.notePause();
        closedId = id;
        openedId = -1;
        if (cause == null || heap == null || nanos < 0 || !cursor.take(MILLIS)) {
            run.gaps.sawCollection(line, id, run.clock.now(), 0);
            run.output.warnOfLostPause(line, PauseLines.UNREADABLE);
            return;
        }
        Timestamp start = run.clock.startOf(nanos);
        run.gaps.sawCollection(line, id, start, 0);
        run.gaps.startCounting();
        run.gaps.collectionEnded(id, run.clock.now());
        run.clock.noteCollection();
        Pause.Builder pause = Pause.builder(isFull ? Names.Kind.FULL : Names.Kind.YOUNG, nanos)
                .id(id)
                .cause(cause)
                .heap(heap)
                .spaces(id == spacesId ? spaces : Map.of());
        spacesId = -1;
        run.events.send((start == null ? pause : pause.start(start)).build());
    }

    /** Warns if the log ends between the two lines of a verbose pause. */
    public void end() {
        if (openedId >= 0) {
            run.output.warnOfLostPause(openedInput, openedLineNumber, "the log is cut off in this pause", true);
        }
    }
}
