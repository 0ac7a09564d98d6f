package org.pauselens.sources.log.order;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/** Finds the places in one writer's lines at which the next line may not follow from the last: see {@link LogPart}. */
final class PartCutter {
    private final Landmarks landmarks = new Landmarks();
    private final boolean trustsWrapper;
    private long latestPosition = Long.MIN_VALUE;
    private long latestWrapperNanos = Long.MIN_VALUE;
    private boolean opensJvm;
    private boolean wasRotated;
    private boolean hasCollections;
    private boolean hasExited;

    /**
     * Takes whether a fall in the wrapper's time counts. It marks the very line at which a page of an export begins, but
     * where the JVM's own stamps rise it is no proof of disorder.
     */
    PartCutter(boolean trustsWrapper) {
        this.trustsWrapper = trustsWrapper;
    }

    /** Whether the current part begins with a JVM's start. */
    boolean partOpensJvm() {
        return opensJvm;
    }

    /** Takes the next line, and returns whether it is the first of a new part. */
    boolean cutsBefore(Line line, @Nullable LinePlace place) {
        LogFormat format = line.format();
        boolean hasId = place != null && place.stamp().gcId() >= 0;
        boolean isBanner = format != null && !hasId && landmarks.opensJvm(line, format);
        boolean isRotation = format == null && landmarks.isRotationStart(line);
        boolean jumps = falls(line, place) || ((isBanner || isRotation) && hasCollections);
        // A start that follows a JVM's whole life is another's, however alike the two are.
        boolean cuts = jumps && !(isBanner && opensJvm && hasExited);
        if (jumps) {
            latestPosition = Long.MIN_VALUE;
            latestWrapperNanos = Long.MIN_VALUE;
            opensJvm = false;
            wasRotated = false;
            hasCollections = false;
            hasExited = false;
        }
        wasRotated |= isRotation;
        opensJvm |= isBanner && !wasRotated;
        hasCollections = hasCollections || hasId || (format == LogFormat.LEGACY && landmarks.opensRecord(line));
        hasExited = hasExited || (!hasId && landmarks.isExit(line));
        latestPosition = place == null ? latestPosition : Math.max(latestPosition, place.position());
        Timestamp received = line.wrapperTime();
        latestWrapperNanos = received == null ? latestWrapperNanos : Math.max(latestWrapperNanos, received.nanos());
        return cuts;
    }

    private boolean falls(Line line, @Nullable LinePlace place) {
        Timestamp received = trustsWrapper ? line.wrapperTime() : null;
        return (place != null && place.position() + LinePlace.DISORDER_NANOS < latestPosition)
                || (received != null && received.nanos() + LinePlace.DISORDER_NANOS < latestWrapperNanos);
    }
}
