package org.pauselens.histograms;

import java.io.DataInput;
import java.io.IOException;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;

/** The sequence {@code exact}: exact percentiles, in memory that grows with every value. */
public final class ExactProvider implements SequenceProvider {
    /** Makes the provider. */
    public ExactProvider() {}

    @Override
    public String name() {
        return ExactSequence.NAME;
    }

    @Override
    public String description() {
        return "exact percentiles, in memory that grows with every value";
    }

    @Override
    public Sequence create() {
        return new ExactSequence();
    }

    @Override
    public Sequence load(DataInput in) throws IOException {
        return SequenceCodec.read(new ExactSequence(), in);
    }
}
