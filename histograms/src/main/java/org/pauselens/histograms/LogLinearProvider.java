package org.pauselens.histograms;

import java.io.DataInput;
import java.io.IOException;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;

/** The sequence {@code loglinear}: percentiles within 0.1%, in bounded memory. */
public final class LogLinearProvider implements SequenceProvider {
    /** Makes the provider. */
    public LogLinearProvider() {}

    @Override
    public String name() {
        return LogLinearSequence.NAME;
    }

    @Override
    public String description() {
        return "percentiles within 0.1%, in bounded memory";
    }

    @Override
    public Sequence create() {
        return new LogLinearSequence();
    }

    @Override
    public Sequence load(DataInput in) throws IOException {
        return SequenceCodec.read(new LogLinearSequence(), in);
    }
}
