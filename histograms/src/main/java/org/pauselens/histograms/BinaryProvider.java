package org.pauselens.histograms;

import java.io.DataInput;
import java.io.IOException;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;

/** The sequence {@code binary}: percentiles within 34%, from one counter for each power of two. */
public final class BinaryProvider implements SequenceProvider {
    /** Makes the provider. */
    public BinaryProvider() {}

    @Override
    public String name() {
        return BinarySequence.NAME;
    }

    @Override
    public String description() {
        return "percentiles within 34%, from one counter for each power of two";
    }

    @Override
    public Sequence create() {
        return new BinarySequence();
    }

    @Override
    public Sequence load(DataInput in) throws IOException {
        return SequenceCodec.read(new BinarySequence(), in);
    }
}
