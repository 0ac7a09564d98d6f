package org.pauselens.sources.unified.syntax;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.ParserLimits;

/** Parses each distinct title once. */
public final class TitleCache {
    private final NameTable names;
    private final Map<String, MessageTitle> known = new HashMap<>();

    public TitleCache(NameTable names) {
        this.names = names;
    }

    /** The title between two indexes, of the given generation if a {@code y:} or {@code O:} before it said so. */
    public MessageTitle of(ByteCursor cursor, int from, int to, @Nullable String generation) {
        String text = names.name(cursor, from, to);
        String key = generation == null ? text : text + " (" + generation + ")";
        MessageTitle title = known.get(key);
        if (title == null) {
            title = MessageTitle.parse(key);
            if (known.size() < ParserLimits.DISTINCT_NAMES) {
                known.put(key, title);
            }
        }
        return title;
    }
}
