package org.pauselens.api.spi;

import java.io.DataInput;
import java.io.IOException;

/**
 * Makes the sequences behind every percentile of a summary. A run uses hundreds, most with few distinct values, so an
 * empty one should be small. If a sequence throws, the reading cannot be summarised and fails.
 */
public interface SequenceProvider extends Provider {
    /** {@return a new, empty sequence} */
    Sequence create();

    /**
     * {@return the sequence that {@link Sequence#save} wrote, in this or any earlier version} It reads those bytes and
     * no more.
     *
     * @throws IOException if they are cut short or damaged
     */
    Sequence load(DataInput in) throws IOException;
}
