package org.pauselens.serializers;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.serializers.types.ThreadGroupSerializer;
import org.pauselens.serializers.types.ThreadSerializer;

/**
 * The pool entries that one chunk's events name and no cached serializer supplies. They are forgotten with the chunk,
 * which keeps memory flat; a key is never reused, because the JDK's readers would keep its old value.
 */
final class AddedEntries {
    static final long FIRST_KEY = 1L << 34;

    /** Stands for null, which is a key without an entry. */
    static final Object NOTHING = new Object();

    /** Roughly what an entry takes in the heap, so that a chunk of many different names closes early. */
    private static final int ENTRY_BYTES = 200;

    record NamedThread(String name, boolean isJava) {}

    private record EntryTable(PooledType type, EncodedPool pool, Map<Object, Long> keys) {}

    private final JfrTypeManager types;
    private final Map<String, EntryTable> tables = new LinkedHashMap<>();
    private long lastKey;
    private long weightBytes;

    AddedEntries(JfrTypeManager types) {
        this(types, FIRST_KEY);
    }

    private AddedEntries(JfrTypeManager types, long lastKey) {
        this.types = types;
        this.lastKey = lastKey;
    }

    AddedEntries forNextChunk() {
        return new AddedEntries(types, lastKey);
    }

    long keyOf(String type, Object value) {
        if (value == NOTHING) {
            return FIRST_KEY;
        }
        EntryTable table = table(type);
        Long key = table.keys.get(value);
        if (key == null) {
            key = add(table, value);
            table.keys.put(value, key);
            weightBytes += ENTRY_BYTES + 2L * value.toString().length();
        }
        return key;
    }

    long weightBytes() {
        return weightBytes;
    }

    List<EncodedPool> pools() {
        return tables.values().stream()
                .map(table -> table.pool)
                .filter(pool -> !pool.isEmpty())
                .toList();
    }

    private long add(EntryTable table, Object value) {
        if (value instanceof Thread thread) {
            EncodedPool groups = table(ThreadGroupSerializer.TYPE).pool;
            ThreadGroup group = thread.getThreadGroup();
            while (group != null && !groups.has(ThreadGroupSerializer.key(group))) {
                ThreadGroupSerializer.write(group, groups);
                group = group.getParent();
            }
            ThreadSerializer.write(thread, table.pool);
            return thread.getId();
        }
        if (value instanceof NamedThread thread) {
            // Tools tell threads apart by their ids, so each gets its key as one.
            long key = ++lastKey;
            long id = key - FIRST_KEY;
            table.pool.entry(key, thread.name, id, thread.isJava ? thread.name : null, thread.isJava ? id : 0L, 0);
            return key;
        }
        if (!table.type.isText()) {
            throw new IllegalStateException(table.type.name() + " is more than one string; put its entries by key");
        }
        Long lasting = table.type.lastingKey((String) value);
        if (lasting != null) {
            return lasting;
        }
        table.pool.entry(++lastKey, value);
        return lastKey;
    }

    private EntryTable table(String name) {
        EntryTable table = tables.get(name);
        if (table == null) {
            PooledType type = types.type(name);
            table = new EntryTable(type, new EncodedPool(type), new HashMap<>());
            tables.put(name, table);
        }
        return table;
    }
}
