package org.pauselens.sources.jfr;

import java.io.IOException;
import java.util.List;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.scratch.ScratchFile;

/** The source {@code jfr}. It names nothing in {@code jdk.jfr}, so that reading a log loads none of that. */
public final class JfrSource implements Source {
    @Override
    public String name() {
        return "jfr";
    }

    @Override
    public String description() {
        return "flight recordings of OpenJDK 11 and later";
    }

    @Override
    public Recognition recognise(byte[] head) {
        return ChunkHeader.beginsWithMagic(head) ? Recognition.CERTAIN : Recognition.NO;
    }

    @Override
    public boolean readsProfiles() {
        return true;
    }

    @Override
    public void read(List<Input> inputs, SourceContext context) throws IOException {
        try (ScratchFile scratch = new ScratchFile(".jfr")) {
            new ChunkRouter(context, scratch).read(inputs);
        }
    }
}
