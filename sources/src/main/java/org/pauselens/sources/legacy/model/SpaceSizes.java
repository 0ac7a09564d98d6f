package org.pauselens.sources.legacy.model;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Occupancy;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Token;

/**
 * A space's sizes, written {@code 9K->3K(16K)}, {@code 9K(16K)->3K(16K)}, {@code 9K->3K} or {@code 9K(16K)}.
 *
 * @param changed whether they have a before and an after; a CMS mark has only one size
 */
public record SpaceSizes(Occupancy occupancy, boolean changed) {
    private static final Token ARROW = Token.of("->");

    /** Steps over sizes if they come next. */
    public static @Nullable SpaceSizes read(ByteCursor cursor) {
        int start = cursor.position();
        long before = cursor.size();
        if (before >= 0) {
            long capacity = capacity(cursor);
            if (cursor.take(ARROW)) {
                long after = cursor.size();
                if (after >= 0) {
                    capacity = capacity(cursor);
                    return new SpaceSizes(
                            capacity < 0 ? Occupancy.of(before, after) : Occupancy.of(before, after, capacity), true);
                }
            } else if (capacity >= 0) {
                return new SpaceSizes(Occupancy.of(before, before, capacity), false);
            }
        }
        cursor.moveTo(start);
        return null;
    }

    private static long capacity(ByteCursor cursor) {
        int start = cursor.position();
        long capacity = cursor.take('(') ? cursor.size() : ByteCursor.NONE;
        if (capacity >= 0 && cursor.take(')')) {
            return capacity;
        }
        cursor.moveTo(start);
        return ByteCursor.NONE;
    }
}
