package com.example.hdr;

import java.io.DataInput;
import java.io.IOException;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;

/** The sequence {@code hdrhistogram}. */
public final class HdrHistogramProvider implements SequenceProvider {
    @Override
    public String name() {
        return "hdrhistogram";
    }

    @Override
    public String description() {
        return "percentiles within 0.1%, from HdrHistogram";
    }

    @Override
    public Sequence create() {
        return new HdrHistogramSequence();
    }

    @Override
    public Sequence load(DataInput in) throws IOException {
        return HdrHistogramSequence.load(in);
    }
}
