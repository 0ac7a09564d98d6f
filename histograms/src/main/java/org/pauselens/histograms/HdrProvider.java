package org.pauselens.histograms;

import java.io.DataInput;
import java.io.IOException;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;

/** The sequence {@code hdr}: percentiles within 2%, from the decimal cells of HotSpot's HdrSeq. */
public final class HdrProvider implements SequenceProvider {
    /** Makes the provider. */
    public HdrProvider() {}

    @Override
    public String name() {
        return HdrSequence.NAME;
    }

    @Override
    public String description() {
        return "percentiles within 2%, from the decimal cells of HotSpot's HdrSeq";
    }

    @Override
    public Sequence create() {
        return new HdrSequence();
    }

    @Override
    public Sequence load(DataInput in) throws IOException {
        return SequenceCodec.read(new HdrSequence(), in);
    }
}
