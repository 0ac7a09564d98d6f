package org.pauselens.api.spi;

import org.jspecify.annotations.Nullable;

/** Takes the entries of one JFR type. It may be used only during the call of {@link TypeSerializer#serialize}. */
public interface ConstantPoolWriter {
    /**
     * Writes an entry. Events refer to it by its key, which must keep one meaning for a whole file: the JDK's readers
     * never replace an entry that they have seen.
     *
     * @param values one for each of {@link TypeSerializer#fields()}, in order, of the class that its {@link
     *     PoolField.Kind} names
     * @throws IllegalArgumentException if the values do not fit the fields, or this call has written the key already
     */
    void entry(long key, @Nullable Object... values);
}
