package com.example.hdr;

import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.testkit.SequenceProviderContract;

class HdrHistogramProviderTest extends SequenceProviderContract {
    @Override
    protected SequenceProvider provider() {
        return new HdrHistogramProvider();
    }
}
