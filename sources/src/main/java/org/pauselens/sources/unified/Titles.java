package org.pauselens.sources.unified;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Limits;
import org.pauselens.sources.text.NameTable;

/** Parses each distinct title once. */
final class Titles {
    private final NameTable names;
    private final Map<String, Title> known = new HashMap<>();

    Titles(NameTable names) {
        this.names = names;
    }

    /** The title between two indexes, of the given generation if a {@code y:} or {@code O:} before it said so. */
    Title of(ByteCursor cursor, int from, int to, @Nullable String generation) {
        String text = names.name(cursor, from, to);
        String key = generation == null ? text : text + " (" + generation + ")";
        Title title = known.get(key);
        if (title == null) {
            title = Title.parse(key);
            if (known.size() < Limits.DISTINCT_NAMES) {
                known.put(key, title);
            }
        }
        return title;
    }
}
