package org.pauselens.serializers.types;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.ConstantPoolWriter;
import org.pauselens.api.spi.PoolField;
import org.pauselens.api.spi.TypeSerializer;

/** The thread groups of the running program. */
public final class ThreadGroupSerializer implements TypeSerializer {
    public static final String TYPE = "jdk.types.ThreadGroup";
    public static final List<PoolField> FIELDS = List.of(PoolField.ofKey("parent", TYPE), PoolField.ofString("name"));

    // A group has no id of its own, and must keep its key from chunk to chunk.
    private static final Map<ThreadGroup, Long> KEYS = new WeakHashMap<>();
    private static final AtomicLong LAST_KEY = new AtomicLong();

    @Override
    public String name() {
        return TYPE;
    }

    @Override
    public String description() {
        return "the thread groups of the running program";
    }

    @Override
    public List<PoolField> fields() {
        return FIELDS;
    }

    @Override
    public boolean requiresSafepoint() {
        return true;
    }

    @Override
    public boolean permitsCache() {
        return false;
    }

    @Override
    public void serialize(ConstantPoolWriter pool) {
        ThreadGroup root = root();
        write(root, pool);
        for (ThreadGroup group : enumerate(ThreadGroup[]::new, root::enumerate)) {
            write(group, pool);
        }
    }

    public static void write(ThreadGroup group, ConstantPoolWriter pool) {
        pool.entry(key(group), key(group.getParent()), group.getName());
    }

    /** {@return the group's key; 0, which has no entry, for none} */
    public static synchronized long key(@Nullable ThreadGroup group) {
        return group == null ? 0 : KEYS.computeIfAbsent(group, unused -> LAST_KEY.incrementAndGet());
    }

    static ThreadGroup root() {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) {
            group = group.getParent();
        }
        return group;
    }

    /** A group's {@code enumerate} silently drops what does not fit, so only a spare slot proves the list whole. */
    static <T> List<T> enumerate(IntFunction<T[]> newArray, ToIntFunction<T[]> fill) {
        for (int room = 64; ; room *= 2) {
            T[] array = newArray.apply(room);
            int count = fill.applyAsInt(array);
            if (count < room) {
                return Arrays.asList(array).subList(0, count);
            }
        }
    }
}
