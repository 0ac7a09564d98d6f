package org.pauselens.summary;

import java.util.ArrayList;
import java.util.List;

/** The first so many warnings, and a count of the others. Not thread-safe. */
public final class CappedWarnings {
    private final int limit;
    private final List<String> kept = new ArrayList<>();
    private long dropped;

    public CappedWarnings(int limit) {
        this.limit = limit;
    }

    public void add(String warning) {
        if (kept.size() < limit) {
            kept.add(warning);
        } else {
            dropped++;
        }
    }

    public void addAll(CappedWarnings other) {
        other.kept.forEach(this::add);
        dropped += other.dropped;
    }

    /** A new list. If any were dropped, it ends in their count with the given words on either side. */
    public List<String> toList(String beforeCount, String afterCount) {
        List<String> all = new ArrayList<>(kept);
        if (dropped > 0) {
            all.add(beforeCount + dropped + afterCount);
        }
        return all;
    }
}
