package org.pauselens.sources.log.rotation;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.LogFormat;

/**
 * How one part continues another. Clocks, GC ids and process ids decide; names are asked only where those allow one
 * JVM but do not show it.
 */
enum Continuation {
    /** The second repeats the end of the first. */
    OVERLAP,
    SEAMLESS,
    GAP,
    /** They are not known to be from one JVM in this order. */
    NONE;

    /** How far the wall clock may move against uptime between two files, besides a drift of 0.05%. */
    private static final long CLOCK_SLIP_NANOS = 250 * ByteCursor.NANOS_PER_MILLI;

    private static final long ROTATION_NANOS = 2 * ByteCursor.NANOS_PER_SECOND;
    private static final long MINUTE_NANOS = 60 * ByteCursor.NANOS_PER_SECOND;

    /** A hole up to this many times the longest silence within the files is just another silence. */
    private static final int SILENCES = 3;

    /** Fewer pauses do not show how long a silence is usual. */
    private static final int RECORDS_FOR_A_RHYTHM = 8;

    /** Concurrent cycles go on under ids older than the latest pause's. */
    private static final int OPEN_CYCLES = 2;

    static Continuation between(PartSurvey before, PartSurvey after) {
        if (before.fingerprints.sharedAnchorOf(after.fingerprints) != null) {
            return overlapsTheEnd(before, after) && !before.hasOtherWriterThan(after) ? OVERLAP : NONE;
        }
        if (areOfDifferentJvms(before, after)) {
            return NONE;
        }
        // That two parts are from one input says nothing of whether they are from one JVM.
        boolean sameFamily =
                !before.isOfSameInput(after) && before.family.stem().equals(after.family.stem());
        boolean sameFolder = before.family.folder().equals(after.family.folder());
        Timestamp end = before.tail.time;
        Timestamp start = after.head.time;
        if (after.head.format == null
                || (start == null
                        && after.firstIds.isEmpty()
                        && !(before.hasCollections() && after.hasCollections()))) {
            return sameFolder ? SEAMLESS : NONE; // Only the last lines of a record or of a header.
        }
        boolean dated = hasBothClocks(end) && hasBothClocks(start);
        if (isSeamless(before, after, sameFamily, dated)) {
            return SEAMLESS;
        }
        return (dated ? sameFolder : sameFamily && !before.family.active()) ? GAP : NONE;
    }

    /** Of two parts that have the same first pauses, the one with more lines before them comes first. */
    private static boolean overlapsTheEnd(PartSurvey before, PartSurvey after) {
        Fingerprints.Anchor first = before.fingerprints.anchor();
        Fingerprints.Anchor second = after.fingerprints.anchor();
        return first.fingerprint() != second.fingerprint()
                || first.place().line() > second.place().line();
    }

    private static boolean isSeamless(PartSurvey before, PartSurvey after, boolean sameFamily, boolean dated) {
        Timestamp saved = before.tail.rotated;
        Timestamp created = after.head.rotated;
        boolean akin = sameFamily || dated || isShortHole(before, after);
        if (saved != null && created != null) {
            long number = after.head.fileNumber;
            return Math.abs(created.nanos() - saved.nanos()) <= ROTATION_NANOS
                    && (number <= 0 || number == before.tail.fileNumber + 1)
                    && akin;
        }
        if (!after.firstIds.isEmpty() && (before.lastId >= 0 || before.isOnlyHeader())) {
            return idsFollow(before, after) && (akin || before.lastId < 0 || holeNanos(before, after) < MINUTE_NANOS);
        }
        return timesFollow(before, after, sameFamily, dated);
    }

    private static boolean timesFollow(PartSurvey before, PartSurvey after, boolean sameFamily, boolean dated) {
        Timestamp start = after.head.time;
        if (start == null) {
            return sameFamily;
        }
        if (before.tail.time == null || before.isOnlyHeader()) {
            return sameFamily || start.uptimeNanos().orElse(0) < MINUTE_NANOS;
        }
        if (!dated && !before.family.folder().equals(after.family.folder())) {
            return false;
        }
        boolean tooFewToTell = before.records + after.records < RECORDS_FOR_A_RHYTHM
                && (dated || sameFamily || after.beginsInside)
                && holeNanos(before, after) < 10 * MINUTE_NANOS;
        return tooFewToTell || isShortHole(before, after);
    }

    private static boolean idsFollow(PartSurvey before, PartSurvey after) {
        long next = Long.MAX_VALUE;
        for (long id : after.firstIds) {
            next = id > before.lastId ? Math.min(next, id) : next;
        }
        return next == Long.MAX_VALUE || next - before.lastId <= Math.max(before.longestIdStep, after.longestIdStep);
    }

    private static boolean isShortHole(PartSurvey before, PartSurvey after) {
        return holeNanos(before, after) / SILENCES <= Math.max(before.longestSilenceNanos, after.longestSilenceNanos);
    }

    private static boolean areOfDifferentJvms(PartSurvey before, PartSurvey after) {
        if ((after.opensJvm && (before.hasBanner || before.hasCollections()))
                || (before.exited && (after.hasCollections() || after.hasBanner || after.exited))
                || (before.tail.format != null && after.head.format != null && before.tail.format != after.head.format)
                || differ(before.tail.pid, after.head.pid)
                || differ(before.tail.collector, after.head.collector)) {
            return true;
        }
        if (before.isOfSameInput(after) && !hasBothClocks(after.head.time) && beginsAnotherJvm(before, after)) {
            return true;
        }
        int olderIds = 0;
        for (long id : after.firstIds) {
            olderIds += id < before.lastId ? 1 : 0;
        }
        return olderIds > OPEN_CYCLES
                || clocksDisagree(
                        before.tail.time, after.head.time, after.records == 0 && after.head.format == LogFormat.LEGACY);
    }

    /** A writer's name may change while the JVM stays, as that of a rotated file does, but only dates or ids can show it. */
    private static boolean beginsAnotherJvm(PartSurvey before, PartSurvey after) {
        return after.firstIds.isEmpty()
                ? before.hasOtherWriterThan(after)
                : after.firstIds.get(0) == 0 && before.fingerprints.pauses() > 0;
    }

    private static boolean differ(long one, long other) {
        return one >= 0 && other >= 0 && one != other;
    }

    /** The end of a legacy record may lack the date that its beginning has. */
    private static boolean clocksDisagree(@Nullable Timestamp end, @Nullable Timestamp start, boolean isEndOfRecord) {
        if (end == null || start == null) {
            return false;
        }
        long holeNanos = start.nanos() - end.nanos();
        boolean comparable = haveSameClocks(end, start)
                || (isEndOfRecord && hasBothClocks(end) && start.uptimeNanos().isPresent());
        if (!comparable || holeNanos < -LinePlace.DISORDER_NANOS) {
            return true;
        }
        return haveOtherStarts(end, start);
    }

    /** Whether their dates less their uptimes differ by more than one JVM's clocks can. */
    static boolean haveOtherStarts(@Nullable Timestamp one, @Nullable Timestamp other) {
        if (one == null || other == null || !hasBothClocks(one) || !hasBothClocks(other)) {
            return false;
        }
        long uptimeNanos = other.nanos() - one.nanos();
        long wallNanos = other.epochNanos().orElse(0) - one.epochNanos().orElse(0);
        return Math.abs(wallNanos - uptimeNanos) > CLOCK_SLIP_NANOS + Math.abs(uptimeNanos) / 2000;
    }

    /** The time between the end of one and the start of the other; 0 if either has none. */
    static long holeNanos(PartSurvey before, PartSurvey after) {
        Timestamp end = before.tail.time;
        Timestamp start = after.head.time;
        return end == null || start == null ? 0 : Math.max(0, start.nanos() - end.nanos());
    }

    static boolean haveSameClocks(Timestamp one, Timestamp other) {
        return one.uptimeNanos().isPresent() == other.uptimeNanos().isPresent()
                && one.epochNanos().isPresent() == other.epochNanos().isPresent();
    }

    /** Whether it gives the moment at which the JVM started, which tells JVMs apart. */
    static boolean hasBothClocks(@Nullable Timestamp time) {
        return time != null
                && time.uptimeNanos().isPresent()
                && time.epochNanos().isPresent();
    }
}
