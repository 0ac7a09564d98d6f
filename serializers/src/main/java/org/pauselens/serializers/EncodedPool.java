package org.pauselens.serializers;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.ConstantPoolWriter;
import org.pauselens.api.spi.PoolField;

/** Entries of one type, encoded as they arrive. A refused entry leaves nothing behind. */
final class EncodedPool implements ConstantPoolWriter {
    private final PooledType type;
    private final EncodingBuffer entries = new EncodingBuffer();
    private final Set<Long> keys = new HashSet<>();
    private final Map<String, Long> keysByText = new HashMap<>();
    private boolean sealed;

    EncodedPool(PooledType type) {
        this.type = type;
    }

    @Override
    public void entry(long key, @Nullable Object... values) {
        if (sealed) {
            throw new IllegalStateException(type.name() + ": entries can be written only during serialize");
        }
        List<PoolField> fields = type.fields();
        boolean fits = values.length == fields.size();
        for (int i = 0; fits && i < values.length; i++) {
            fits = fields.get(i).accepts(values[i]);
        }
        if (!fits) {
            throw new IllegalArgumentException(
                    type.name() + ": " + Arrays.toString(values) + " does not fit the fields " + fields);
        }
        if (!keys.add(key)) {
            throw new IllegalArgumentException(type.name() + ": the key " + key + " is written twice");
        }
        entries.putNumber(key);
        for (Object value : values) {
            if (value instanceof Number number) {
                entries.putNumber(number.longValue());
            } else if (value instanceof Boolean on) {
                entries.putByte(on ? 1 : 0);
            } else {
                entries.putString((String) value);
            }
        }
        if (type.isText() && values[0] instanceof String text && key >= 0 && key < AddedEntries.FIRST_KEY) {
            keysByText.putIfAbsent(text, key);
        }
    }

    boolean has(long key) {
        return keys.contains(key);
    }

    boolean isEmpty() {
        return keys.isEmpty();
    }

    void seal() {
        sealed = true;
    }

    Map<String, Long> keysByText() {
        return keysByText;
    }

    void writeTo(EncodingBuffer out) {
        out.putNumber(type.id()).putNumber(keys.size()).put(entries);
    }
}
