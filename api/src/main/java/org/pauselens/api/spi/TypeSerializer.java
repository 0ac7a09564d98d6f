package org.pauselens.api.spi;

import java.util.List;

/**
 * Supplies the constant pool of one JFR type. Its {@linkplain #name() name} is the type's, in the form of a Java class
 * name, such as {@code jdk.types.GCCause}. Events hold only keys, so each chunk of a recording gets its own copy of the
 * pool.
 *
 * <p>It is called on whichever thread opens a chunk, possibly for several recordings at once, and must not write
 * events. If it throws, nothing of that pool is written, it is reported by name and it is not called again for that
 * recording.
 */
public interface TypeSerializer extends Provider {
    /**
     * {@return the fields of each entry: at least one, and always the same} Unless overridden, one string called
     * {@code name}. Readers show a type of one string field as that string.
     */
    default List<PoolField> fields() {
        return List.of(PoolField.ofString("name"));
    }

    /** Writes the type's entries as a chunk opens. If it writes none, it is asked again for the next chunk. */
    void serialize(ConstantPoolWriter pool);

    /** {@return whether it may run only while no thread can write an event} */
    default boolean requiresSafepoint() {
        return false;
    }

    /** {@return whether its first output may be replayed in every later chunk, so that it runs once per recording} */
    default boolean permitsCache() {
        return true;
    }

    /** Learns that a chunk is closing and another will follow. It is called whether cached or not, at a safepoint. */
    default void onRotation() {}
}
