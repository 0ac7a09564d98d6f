package org.pauselens.api.spi;

/** Takes the entries of one JFR type from its {@link TypeSerializer}. */
public interface ConstantPoolWriter {
    /** Writes an entry of a type whose one field is a string. */
    void entry(long key, String value);
}
