package org.pauselens.sources.log;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Input;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineStamp;

/** What a pass over one input says of how it begins and ends, by which {@link Joint} fits it to others. */
final class Survey implements JvmLines {
    private static final int FIRST_IDS = 8;

    final Input input;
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

    @Nullable
    String refusal;

    private final boolean headOnly;
    private final Landmarks landmarks = new Landmarks();
    private final WrapperClock clock = new WrapperClock();
    private boolean hasOwnClock;
    private boolean isFormatProved;

    /** One end of an input. */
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

        private boolean isWrittenLike(LogFormat lineFormat, LineStamp stamp) {
            return format == lineFormat && layout == stamp.layout();
        }
    }

    Survey(Input input, int index, boolean headOnly, Set<Long> wanted) {
        this.input = input;
        this.index = index;
        this.headOnly = headOnly;
        family = FileFamily.of(input.name());
        fingerprints = new Fingerprints(wanted);
    }

    @Override
    public boolean isSatisfied() {
        return headOnly && recognised && fingerprints.hasFirst();
    }

    /** Whether it was read at all, which a pipe cannot be. */
    boolean isTaken() {
        return input.isReopenable() && !input.isLive();
    }

    boolean isOnlyHeader() {
        return hasBanner && !hasCollections();
    }

    boolean hasCollections() {
        return !firstIds.isEmpty() || fingerprints.measured() > 0;
    }

    @Override
    public void start(Line line, String origin, LogFormat format) {
        LineStamp stamp = format.stamp(line);
        if (isLookAlike(line, format, stamp)) {
            other(line, origin);
            return;
        }
        if (!isFormatProved && format.isProvedBy(line)) {
            isFormatProved = true;
            if (head.format != null && !(head.isWrittenLike(format, stamp) && tail.isWrittenLike(format, stamp))) {
                forgetLookAlikes();
            }
        }
        recognised = recognised || format.recognises(line);
        tail.format = format;
        tail.layout = stamp.layout();
        if (head.format == null) {
            head.format = format;
            head.layout = stamp.layout();
        }
        if (stamp.gcId() >= 0) {
            noteId(stamp.gcId());
        } else if (landmarks.isBanner(line, format) && !(head.rotated != null && !hasCollections())) {
            opensJvm |= !hasCollections();
            hasBanner = true;
            exited = false;
            lastId = -1;
            tail.collector = -1;
        }
        records += format == LogFormat.LEGACY && landmarks.opensRecord(line) ? 1 : 0;
        tail.pid = stamp.pid();
        if (head.time == null) {
            head.pid = stamp.pid();
        }
        noteTime(stamp.time(), line.wrapperTime());
        if (tail.collector < 0) {
            tail.collector = landmarks.collector(line);
            head.collector = head.collector < 0 && (opensJvm || !hasBanner) ? tail.collector : head.collector;
        }
        noteText(line, format);
    }

    /** Whether it may well be the program's, whose format and time would keep a JVM's files apart. */
    private boolean isLookAlike(Line line, LogFormat format, LineStamp stamp) {
        if (isFormatProved && !tail.isWrittenLike(format, stamp)) {
            return !format.isProvedBy(line);
        }
        Timestamp time = stamp.time();
        boolean hasDateAlone = time != null && time.uptimeNanos().isEmpty();
        return format == LogFormat.UNIFIED && stamp.gcId() < 0 && hasDateAlone && !format.recognises(line);
    }

    /** Forgets what look-alikes said of the file's beginning, before a line proved its format. */
    private void forgetLookAlikes() {
        head.format = null;
        head.time = null;
        tail.time = null;
        hasOwnClock = false;
        longestSilenceNanos = 0;
        beginsInside = true;
    }

    @Override
    public void other(Line line, String origin) {
        LogFormat format = tail.format == null ? LogFormat.LEGACY : tail.format;
        beginsInside |= head.format == null;
        if (!recognised) {
            recognised = LogFormat.LEGACY.recognises(line) || landmarks.isStoppedTime(line);
            hasRecordTail |= landmarks.isTailOfRecord(line);
        }
        if (landmarks.isRotationStart(line) && !hasCollections()) {
            head.rotated = clock.find(line.bytes(), line.start(), line.end());
            head.fileNumber = landmarks.fileNumber(line);
        } else if (landmarks.isRotationEnd(line)) {
            tail.rotated = clock.find(line.bytes(), line.start(), line.end());
            tail.fileNumber = landmarks.fileNumber(line);
        }
        noteText(line, format);
    }

    private void noteText(Line line, LogFormat format) {
        boolean measured = landmarks.isMeasured(line, format);
        fingerprints.add(line, measured);
        if (measured) {
            exited = false;
            tail.rotated = null;
        } else {
            exited |= landmarks.isExit(line);
        }
    }

    private void noteId(long id) {
        if (firstIds.size() < FIRST_IDS && !firstIds.contains(id)) {
            firstIds.add(id);
        }
        if (lastId >= 0) {
            longestIdStep = Math.max(longestIdStep, id - lastId);
        }
        lastId = Math.max(lastId, id);
    }

    private void noteTime(@Nullable Timestamp own, @Nullable Timestamp wrappers) {
        if (own != null && !hasOwnClock) {
            hasOwnClock = true;
            head.time = null;
            tail.time = null;
        }
        Timestamp time = hasOwnClock ? own : wrappers;
        Timestamp previous = tail.time;
        if (time == null) {
            return;
        }
        if (previous == null) {
            head.time = time;
        } else if (Joint.haveSameClocks(previous, time)) {
            longestSilenceNanos = Math.max(longestSilenceNanos, time.nanos() - previous.nanos());
        } else if (tail.format == LogFormat.LEGACY && Joint.hasBothClocks(previous)) {
            time = onBothClocks(time, previous);
        } else if (tail.format == LogFormat.LEGACY && Joint.hasBothClocks(time) && records <= 1 && head.time != null) {
            head.time = onBothClocks(head.time, time);
        }
        tail.time = time;
    }

    /** Within a record, a legacy log may write only one of its two stamps. */
    private static Timestamp onBothClocks(Timestamp time, Timestamp reference) {
        return reference.plusNanos(
                time.uptimeNanos().isPresent()
                        ? time.nanos() - reference.nanos()
                        : time.nanos() - reference.epochNanos().orElse(0));
    }
}
