package org.pauselens.sources.unified.messages;

import static org.pauselens.sources.text.ByteCursor.NONE;

import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.run.RunState;

/**
 * Reads the line that Epsilon writes each time its heap has filled by another step, and as it exits:
 * {@code Heap: 1024M reserved, 192M (18.75%) committed, 102M (10.02%) used}.
 */
public final class EpsilonLines {
    private static final Token HEAP = Token.of("Heap: ");
    private static final Token RESERVED = Token.of(" reserved, ");
    private static final Token COMMITTED = Token.of("%) committed, ");
    private static final Token USED = Token.of("%) used");

    private EpsilonLines() {}

    public static boolean isAtLine(ByteCursor cursor) {
        return cursor.startsWith(HEAP) && cursor.endsWith(USED) && cursor.contains(RESERVED);
    }

    /** Reads a line that {@link #isAtLine} knows. */
    public static void read(ByteCursor cursor, RunState run) {
        cursor.take(HEAP);
        long reservedBytes = cursor.size();
        long committedBytes = cursor.take(RESERVED) ? cursor.size() : NONE;
        long usedBytes = cursor.skipPast(COMMITTED) ? cursor.size() : NONE;
        if (reservedBytes == NONE || committedBytes == NONE || usedBytes == NONE) {
            return;
        }
        if (!run.facts.collectorIs(Names.Collector.EPSILON)) { // The log lacks its header.
            run.facts.collectorStated(Names.Collector.EPSILON);
            run.facts.describe().maxHeapBytes(reservedBytes);
        }
        HeapSample.Builder sample = HeapSample.builder(usedBytes).capacityBytes(committedBytes);
        Timestamp now = run.clock.now();
        run.events.send((now == null ? sample : sample.start(now)).build());
    }
}
