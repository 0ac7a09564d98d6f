package org.pauselens.sources.log.rotation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.order.LogPart;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.LogFormat;

/** What a pass over one part says of how it begins and ends, by which {@link Continuation} fits it to others. */
final class PartSurvey {
    final LogPart part;
    final int index;
    final FileFamily family;
    final Fingerprints fingerprints;
    final Edge head = new Edge();
    final Edge tail = new Edge();

    /** The first few distinct GC ids. */
    final List<Long> firstIds = new ArrayList<>();

    /** The greatest GC id of the last JVM in it, or -1. */
    long lastId = -1;

    long longestIdStep = 1;
    long longestSilenceNanos;

    /** Whether a JVM's banner comes before its first collection. */
    boolean opensJvm;

    /** Whether lines come before the first that shows where it begins, as when a record was cut in two. */
    boolean beginsInside;

    /** How many pauses begin in a legacy log. */
    long records;

    boolean hasBanner;
    boolean exited;
    boolean recognised;
    boolean hasRecordTail;

    /** One end of a part. */
    static final class Edge {
        @Nullable
        LogFormat format;

        /** See {@link LineStamp#layout}. */
        int layout;

        @Nullable
        Timestamp time;

        /** The date on the line with which a legacy log says that it was rotated here. */
        @Nullable
        Timestamp rotated;

        /** The number that the same line gives the file. */
        long fileNumber = -1;

        long pid = -1;

        /** See {@link Landmarks#collector}. */
        int collector = -1;

        boolean isWrittenLike(LogFormat lineFormat, LineStamp stamp) {
            return format == lineFormat && layout == stamp.layout();
        }
    }

    /** Takes the fingerprints to look out for. */
    PartSurvey(LogPart part, int index, Set<Long> wanted) {
        this.part = part;
        this.index = index;
        family = FileFamily.of(part.input().name());
        fingerprints = new Fingerprints(wanted);
    }

    String name() {
        return part.input().name();
    }

    /** Whether it has anything by which to join it to another. */
    boolean mayBeJoined() {
        return recognised || hasRecordTail || head.format != null;
    }

    boolean isOfSameInput(PartSurvey other) {
        return part.input().equals(other.part.input());
    }

    /** Whether one input names the two as different writers. */
    boolean hasOtherWriterThan(PartSurvey other) {
        return isOfSameInput(other) && !part.writer().equals(other.part.writer());
    }

    boolean isOnlyHeader() {
        return hasBanner && !hasCollections();
    }

    boolean hasCollections() {
        return !firstIds.isEmpty() || fingerprints.pauses() > 0;
    }
}
