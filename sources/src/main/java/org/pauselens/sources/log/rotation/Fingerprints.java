package org.pauselens.sources.log.rotation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.syntax.LinePlace;
import org.pauselens.sources.text.ByteCursor;

/**
 * Identifies places in a part, to find where another one's beginning is in it. Three pauses in a row identify a place
 * for sure, as no two JVMs measure the same durations. Where an overlap has fewer, one stamped line has to do.
 */
final class Fingerprints {
    private static final int PAUSES = 3;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    /** Two JVMs of one program may well write the same line in the same millisecond, but only this early. */
    private static final long START_UP_NANOS = 10 * ByteCursor.NANOS_PER_SECOND;

    /** A place: its line, and how many pauses and distinct stamps there are up to it. */
    record Place(long line, long pauses, long stamps) {}

    /** A place near a part's beginning, and what to look for in other parts. */
    record Anchor(long fingerprint, Place place) {}

    private final Set<Long> wanted;
    private final Map<Long, Place> found = new HashMap<>();
    private final long[] latestPauses = new long[PAUSES];
    private long lines;
    private long pauses;
    private long stamps;
    private long latestPosition = Long.MIN_VALUE;
    private long hashOfAll;
    private @Nullable Anchor byPauses;
    private @Nullable Anchor byStamp;

    /** Takes the fingerprints to look out for. */
    Fingerprints(Set<Long> wanted) {
        this.wanted = wanted;
    }

    /**
     * Takes the next line, by its hash.
     *
     * @param isExcerpt whether the part is known to be a stretch of a longer log
     */
    void add(long hash, @Nullable LinePlace place, boolean endsPause, boolean isExcerpt) {
        lines++;
        hashOfAll = hashOfAll * MULTIPLIER + hash;
        if (endsPause) {
            pauses++;
            System.arraycopy(latestPauses, 1, latestPauses, 0, PAUSES - 1);
            latestPauses[PAUSES - 1] = hash;
            // The end of a record whose beginning is elsewhere is as good as a stamp.
            byStamp = stamps == 0 && place == null && pauses == 1 && isExcerpt ? new Anchor(hash, here()) : byStamp;
            note(hash);
        }
        if (place != null) {
            addStamped(hash, place, isExcerpt);
        }
        if (endsPause && pauses >= PAUSES) {
            long fingerprint = (latestPauses[0] * MULTIPLIER + latestPauses[1]) * MULTIPLIER + latestPauses[2];
            byPauses = pauses == PAUSES ? new Anchor(fingerprint, here()) : byPauses;
            note(fingerprint);
        }
    }

    /** Lines with one stamp may be alike, so the best anchor is the line with which the second stamp begins. */
    private void addStamped(long hash, LinePlace place, boolean isExcerpt) {
        if (place.position() != latestPosition && ++stamps <= 2 && (stamps == 2 || byStamp == null)) {
            boolean isRare = isExcerpt
                    || place.epochNanos().isPresent()
                    || place.uptimeNanos().orElse(0) > START_UP_NANOS;
            byStamp = isRare ? new Anchor(hash, here()) : null;
        }
        latestPosition = place.position();
        note(hash);
    }

    private void note(long fingerprint) {
        if (wanted.contains(fingerprint)) {
            found.putIfAbsent(fingerprint, here());
        }
    }

    /** Learns that the part has ended. */
    void end() {
        if (byPauses == null) {
            note(hashOfAll);
        }
    }

    /** The place of the last line so far. */
    Place here() {
        return new Place(lines, pauses, stamps);
    }

    long pauses() {
        return pauses;
    }

    boolean hasThreePauses() {
        return byPauses != null;
    }

    /** The surest anchor. A part that has no other is its own, as a whole. */
    Anchor anchor() {
        return byPauses != null ? byPauses : byStamp != null ? byStamp : new Anchor(hashOfAll, here());
    }

    /** The fingerprints of its anchors. */
    List<Long> anchorFingerprints() {
        return byStamp == null
                ? List.of(anchor().fingerprint())
                : List.of(anchor().fingerprint(), byStamp.fingerprint());
    }

    /** The places at which it has the wanted fingerprints. */
    Map<Long, Place> found() {
        return found;
    }

    /** The anchor of another part that is in this one, if any is. */
    @Nullable
    Anchor sharedAnchorOf(Fingerprints other) {
        if (other.byPauses != null && found.containsKey(other.byPauses.fingerprint())) {
            return other.byPauses;
        }
        Anchor anchor = other.byStamp;
        Place place = anchor == null ? null : found.get(anchor.fingerprint());
        if (anchor == null || place == null) {
            return other.byPauses == null && found.containsKey(other.hashOfAll) ? other.anchor() : null;
        }
        // Had this part three more pauses, they would have been the other's first. And a line that is like one with
        // this part's last stamp may just as well follow it.
        boolean isOverlap = (other.byPauses == null || pauses - place.pauses() < PAUSES)
                && (anchor.place().stamps() != 1 || place.stamps() < stamps);
        return isOverlap ? anchor : null;
    }
}
