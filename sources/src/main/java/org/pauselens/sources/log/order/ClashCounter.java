package org.pauselens.sources.log.order;

import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.LogFormat;
import org.pauselens.sources.text.Token;

/**
 * Counts the pauses that cannot both be one JVM's, though they give the same start: the later has no greater id,
 * begins before the earlier has ended, or is another collector's.
 */
final class ClashCounter {
    private static final int LEAST_CLASHES = 3;
    private static final int PAUSES_PER_CLASH = 50;
    /** Looking for the words of each collector is slow. */
    private static final int PAUSES_WITH_COLLECTOR = 200;

    private static final Token FULL = Token.of("Pause Full");
    private static final Token OF_A_MAJOR_COLLECTION = Token.of("Y: ");
    private static final Token SECONDS = Token.of(" secs]");

    private final Landmarks landmarks = new Landmarks();
    private final ByteCursor cursor = new ByteCursor();

    /** The latest pause by its opening line, and by its closing one. */
    private final @Nullable Sighting[] latest = new Sighting[2];

    private long pauses;
    private long clashes;
    private int collector = -1;

    private record Sighting(long startNanos, long id, long uptimeNanos, long endNanos) {}

    boolean showTwoJvms() {
        return clashes >= LEAST_CLASHES && clashes * PAUSES_PER_CLASH >= pauses;
    }

    void add(Line line, @Nullable LinePlace place) {
        long dateNanos = place == null ? -1 : JvmStarts.dateNanos(line, place);
        if (place == null || dateNanos < 0) {
            return;
        }
        boolean isLegacy = line.format() == LogFormat.LEGACY;
        if (isLegacy ? !landmarks.opensRecord(line) : !hasRisingId(line, place.stamp())) {
            return;
        }
        long uptimeNanos = place.position();
        Sighting pause = new Sighting(
                dateNanos - uptimeNanos,
                isLegacy ? -1 : place.stamp().gcId(),
                uptimeNanos,
                uptimeNanos + (isLegacy ? leastDurationNanos(line) : 0));
        int kind = !isLegacy && landmarks.isMeasured(line, LogFormat.UNIFIED) ? 1 : 0;
        Sighting before = latest[kind];
        latest[kind] = pause;
        pauses++;
        if (before != null && areTwoOfOneStart(before, pause, place.epochNanos().isPresent())) {

            clashes += (before.uptimeNanos < uptimeNanos ? clash(before, pause) : clash(pause, before)) ? 1 : 0;
            clashes += isLegacy && pauses < PAUSES_WITH_COLLECTOR && changesCollector(line) ? 1 : 0;
        }
    }

    /** A line that merely comes twice has the same times of its own. */
    private static boolean areTwoOfOneStart(Sighting one, Sighting other, boolean hasOwnDates) {
        long apartNanos = Math.abs(one.startNanos - other.startNanos);
        return apartNanos < JvmStarts.WRAPPER_SLIP_NANOS
                && (one.uptimeNanos != other.uptimeNanos || (hasOwnDates && apartNanos > ExactStarts.ROUNDING_NANOS));
    }

    private boolean changesCollector(Line line) {
        int before = collector;
        int ofLine = landmarks.collector(line);
        collector = ofLine < 0 ? before : ofLine;
        return before >= 0 && collector != before;
    }

    /** An id of 0 is a restart. */
    private static boolean clash(Sighting earlier, Sighting later) {
        return later.id < 0
                ? later.uptimeNanos + ExactStarts.ROUNDING_NANOS < earlier.endNanos
                : later.id > 0 && later.id <= earlier.id;
    }

    /** A full pause can share its id or end inside another, and a major collection of ZGC's marks twice. */
    private boolean hasRisingId(Line line, LineStamp stamp) {
        cursor.reset(line.bytes(), stamp.messageIndex(), line.end());
        return stamp.gcId() >= 0
                && landmarks.takesNewId(line, stamp)
                && !cursor.startsWith(FULL)
                && !cursor.startsWith(OF_A_MAJOR_COLLECTION);
    }

    /** The first duration in a record's line, which is the pause's or that of a part of it; or 0. */
    private long leastDurationNanos(Line line) {
        if (!landmarks.endsLegacyRecord(line) || cursor.reset(line).indexOf(SECONDS) < 0) {
            return 0;
        }
        cursor.endAt(cursor.indexOf(SECONDS));
        cursor.moveTo(Math.max(line.start(), cursor.lastIndexOf(' ') + 1));
        return Math.max(0, cursor.decimal(ByteCursor.NANOS_PER_SECOND));
    }
}
