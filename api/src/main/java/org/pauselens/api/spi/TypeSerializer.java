package org.pauselens.api.spi;

/**
 * Supplies the constant pool of one JFR type. Its {@linkplain #name() name} is the type's, such as {@code
 * jdk.types.GCCause}.
 *
 * <p>It is called on whichever thread opens a chunk, possibly for several recordings at once. If it throws, nothing of
 * its pool is written and it is reported by name.
 */
public interface TypeSerializer extends Provider {
    /** Writes the type's entries, or nothing to be asked again for the next chunk. */
    void serialize(ConstantPoolWriter pool);

    /** {@return whether it may run only while no thread can write an event} */
    default boolean requiresSafepoint() {
        return false;
    }

    /** {@return whether its first output may be replayed in every later chunk} */
    default boolean permitsCache() {
        return true;
    }
}
