package org.pauselens.sources.log.syntax;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.LogFormat;

/** Reads the places of one writer's lines. A program's lines that only look like the JVM's have none. */
public final class PlaceReader {
    private final Function<Line, LineStamp> unified = Grammar.stampReader(LogFormat.UNIFIED);
    private final Function<Line, LineStamp> legacy = Grammar.stampReader(LogFormat.LEGACY);
    private final Landmarks landmarks = new Landmarks();
    private boolean isLayoutKnown;
    private int layout;
    private boolean hasUptimes;

    /** The line's place, if it can be trusted to be no earlier than those before it. */
    public @Nullable LinePlace read(Line line) {
        LogFormat format = line.format();
        if (format == null) {
            return null;
        }
        return format == LogFormat.UNIFIED ? readUnified(line) : readLegacy(line);
    }

    private @Nullable LinePlace readUnified(Line line) {
        LineStamp stamp = unified.apply(line);
        if (!isLayoutKnown || stamp.layout() != layout) {
            if (!Grammar.proves(LogFormat.UNIFIED, line)) {
                return isLayoutKnown ? null : placeByUptime(line, stamp);
            }
            isLayoutKnown = true;
            layout = stamp.layout();
        }
        Timestamp time = stamp.time();
        if (time != null) {
            return new LinePlace(time.nanos(), stamp);
        }
        // A young pause ends after the full one inside it, so a fall of one id must count as no more than disorder.
        return stamp.gcId() >= 0 && landmarks.takesNewId(line, stamp)
                ? new LinePlace(stamp.gcId() * LinePlace.DISORDER_NANOS, stamp)
                : null;
    }

    /** Until a line has proved whose they are, the tag and an uptime will do, as a program's lines have dates. */
    private static @Nullable LinePlace placeByUptime(Line line, LineStamp stamp) {
        Timestamp time = stamp.time();
        return time != null && time.uptimeNanos().isPresent() && Grammar.recognises(LogFormat.UNIFIED, line)
                ? new LinePlace(time.nanos(), stamp)
                : null;
    }

    /** Only pauses and safepoints are in order: concurrent threads write into them, with stamps that may be stale. */
    private @Nullable LinePlace readLegacy(Line line) {
        LineStamp stamp = legacy.apply(line);
        Timestamp time = stamp.time();
        if (time == null || !landmarks.stopsTheWorld(line, stamp)) {
            return null;
        }
        hasUptimes |= time.uptimeNanos().isPresent();
        return hasUptimes && time.uptimeNanos().isEmpty() ? null : new LinePlace(time.nanos(), stamp);
    }
}
