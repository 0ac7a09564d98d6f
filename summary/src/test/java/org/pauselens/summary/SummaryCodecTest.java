package org.pauselens.summary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.summary.Fixtures.report;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

class SummaryCodecTest {
    @Test
    void skipsPartsThatItDoesNotKnow() throws IOException {
        Summary run = Fixtures.summarise(Fixtures.randomEvents(1, 40));
        byte[] body = Encoder.bytesOf(out -> {
            out.part("of a later release", part -> part.text("run"));
            out.part("run", part -> {
                part.part("of a later release", inner -> inner.numbers(1, 2, 3));
                SummaryCodec.writeRun(part, run);
            });
            SummaryCodec.write(out, report());
        });

        assertThat(Dump.of(SummaryCodec.read(Decoder.of(body), Fixtures::sequence)))
                .isEqualTo(Dump.of(report(run)));
    }

    @Test
    void aPackedSummaryShowsAllThatTheWholeOneDoes() throws IOException {
        Summary run = Fixtures.summarise(Fixtures.randomEvents(2, 40));

        assertThat(Dump.of(run.packed())).contains("Object Copy").isEqualTo(Dump.of(run));
    }
}
