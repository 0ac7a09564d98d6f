package org.pauselens.sources.log;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.pauselens.sources.text.Line;

/**
 * Identifies places in a log by a rolling hash of the last three lines that hold a measured duration. Two files that
 * share such a place are copies of one log there.
 */
final class Fingerprints {
    private static final int LINES = 3;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    /** A place: its line, and how many measured lines there are up to it. */
    record Place(long line, long measured) {}

    private final Set<Long> wanted;
    private final Map<Long, Place> found = new HashMap<>();
    private final long[] latest = new long[LINES];
    private long measured;
    private long first;
    private long firstLine;

    /** Takes the fingerprints to look out for. */
    Fingerprints(Set<Long> wanted) {
        this.wanted = wanted;
    }

    void add(Line line, boolean isMeasured) {
        if (!isMeasured) {
            first = hasFirst() ? first : first * MULTIPLIER + hash(line);
            return;
        }
        long hash = hash(line);
        System.arraycopy(latest, 1, latest, 0, LINES - 1);
        latest[LINES - 1] = hash;
        if (++measured < LINES) {
            first = first * MULTIPLIER + hash;
            return;
        }
        long fingerprint = (latest[0] * MULTIPLIER + latest[1]) * MULTIPLIER + latest[2];
        if (measured == LINES) {
            first = fingerprint;
            firstLine = line.number();
        }
        if (wanted.contains(fingerprint)) {
            found.putIfAbsent(fingerprint, new Place(line.number(), measured));
        }
    }

    private static long hash(Line line) {
        long hash = 0;
        for (int i = line.start(); i < line.end(); i++) {
            hash = Long.rotateLeft(hash + line.bytes()[i], 29) * MULTIPLIER;
        }
        return hash;
    }

    boolean hasFirst() {
        return measured >= LINES;
    }

    /** The first place's fingerprint; for a file too short to have one, a hash of it all. */
    long first() {
        return first;
    }

    long firstLine() {
        return firstLine;
    }

    long measured() {
        return measured;
    }

    /** The wanted places that the file has. */
    Map<Long, Place> found() {
        return hasFirst() ? found : Map.of(first, new Place(0, 0));
    }
}
