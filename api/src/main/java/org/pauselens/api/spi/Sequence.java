package org.pauselens.api.spi;

import java.io.DataOutput;
import java.io.IOException;
import org.pauselens.api.summary.Distribution;

/** A distribution that grows. Values are nanoseconds or bytes. One thread at a time changes it; reads change nothing. */
public interface Sequence extends Distribution {
    /**
     * Adds a value.
     *
     * @throws IllegalArgumentException if it is negative
     * @throws ArithmeticException if the sum would pass {@link Long#MAX_VALUE}
     */
    void add(long value);

    /**
     * Adds a value so many times. A sequence that can do so in one step overrides this.
     *
     * @throws IllegalArgumentException if the value or the count is negative
     * @throws ArithmeticException if the sum would pass {@link Long#MAX_VALUE}; some of the values may have been added
     */
    default void add(long value, long count) {
        if ((value | count) < 0) {
            throw new IllegalArgumentException("neither value nor count may be negative: " + value + ", " + count);
        }
        for (long i = 0; i < count; i++) {
            add(value);
        }
    }

    /**
     * Adds all the values of another, which stays as it is. The result is that of adding them one by one.
     *
     * @throws IllegalArgumentException if the other came from a different provider
     * @throws ArithmeticException if the sum would pass {@link Long#MAX_VALUE}
     */
    void merge(Sequence other);

    /**
     * Writes it for {@link SequenceProvider#load}.
     *
     * @throws IOException if the output fails
     */
    void save(DataOutput out) throws IOException;
}
