package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A pause's immutable map of spaces, in the order in which they were added. It has a handful, so it is searched. */
final class Spaces extends AbstractMap<String, Occupancy> {
    static final Spaces NONE = new Spaces(new Object[0]);

    /** Each name, followed by its occupancy. */
    private final Object[] pairs;

    private Spaces(Object[] pairs) {
        this.pairs = pairs;
    }

    static Spaces copyOf(Map<String, Occupancy> map) {
        if (map instanceof Spaces spaces) {
            return spaces;
        }
        Object[] pairs = new Object[2 * map.size()];
        int index = 0;
        for (Entry<String, Occupancy> entry : map.entrySet()) {
            pairs[index++] = requireNonNull(entry.getKey(), "name");
            pairs[index++] = requireNonNull(entry.getValue(), "space");
        }
        return new Spaces(pairs);
    }

    Spaces with(String name, Occupancy occupancy) {
        int index = indexOf(name);
        Object[] more = new Object[Math.max(pairs.length, index + 2)];
        System.arraycopy(pairs, 0, more, 0, pairs.length);
        more[index] = name;
        more[index + 1] = occupancy;
        return new Spaces(more);
    }

    private int indexOf(String name) {
        int index = 0;
        while (index < pairs.length && !name.equals(pairs[index])) {
            index += 2;
        }
        return index;
    }

    @Override
    public @Nullable Occupancy get(@Nullable Object name) {
        int index = name instanceof String text ? indexOf(text) : pairs.length;
        return index < pairs.length ? (Occupancy) pairs[index + 1] : null;
    }

    @Override
    public int size() {
        return pairs.length / 2;
    }

    @Override
    public Set<Entry<String, Occupancy>> entrySet() {
        Map<String, Occupancy> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            map.put((String) pairs[i], (Occupancy) pairs[i + 1]);
        }
        return Collections.unmodifiableMap(map).entrySet();
    }
}
