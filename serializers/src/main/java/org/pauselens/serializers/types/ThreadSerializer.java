package org.pauselens.serializers.types;

import java.util.List;
import org.pauselens.api.spi.ConstantPoolWriter;
import org.pauselens.api.spi.PoolField;
import org.pauselens.api.spi.TypeSerializer;

/** The threads of the running program, keyed by their ids. Java does not tell a thread's id in the operating system. */
public final class ThreadSerializer implements TypeSerializer {
    public static final String TYPE = "java.lang.Thread";
    public static final List<PoolField> FIELDS = List.of(
            PoolField.ofString("osName"),
            PoolField.ofLong("osThreadId"),
            PoolField.ofString("javaName"),
            PoolField.ofLong("javaThreadId"),
            PoolField.ofKey("group", ThreadGroupSerializer.TYPE));

    @Override
    public String name() {
        return TYPE;
    }

    @Override
    public String description() {
        return "the threads of the running program";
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
        ThreadGroup root = ThreadGroupSerializer.root();
        for (Thread thread : ThreadGroupSerializer.enumerate(Thread[]::new, root::enumerate)) {
            write(thread, pool);
        }
    }

    public static void write(Thread thread, ConstantPoolWriter pool) {
        String name = thread.getName();
        pool.entry(thread.getId(), name, 0, name, thread.getId(), ThreadGroupSerializer.key(thread.getThreadGroup()));
    }
}
