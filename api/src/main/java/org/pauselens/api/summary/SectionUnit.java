package org.pauselens.api.summary;

/**
 * What an amount in a {@link SectionContent} is of. Later releases may add some.
 *
 * @since 1.1
 */
public enum SectionUnit {
    /** A plain number. */
    NUMBER,
    /** A fraction: 0.2 for 20%. */
    SHARE,
    /** Nanoseconds. */
    DURATION,
    /** Bytes. */
    BYTES
}
