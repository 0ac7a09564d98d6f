package org.pauselens.api.spi;

import java.io.DataInput;
import java.io.IOException;

/**
 * Makes the sequences behind every percentile of a summary. A run uses hundreds, most with few distinct values, so an
 * empty one should be small.
 *
 * <p>It may be called on any thread. A plugin's sequences run beside the default ones, which take over if anything
 * throws during the reading; the report is then marked incomplete. A finished report keeps its sequences, and several
 * threads may read them at once.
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
