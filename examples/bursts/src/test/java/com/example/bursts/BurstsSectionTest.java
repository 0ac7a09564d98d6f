package com.example.bursts;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Section;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionUnit;
import org.pauselens.api.summary.SectionValue;
import org.pauselens.testkit.SectionContract;

class BurstsSectionTest extends SectionContract {
    @Override
    protected Section provider() {
        return new BurstsSection();
    }

    @Test
    void countsThePausesThatFollowSoon() throws IOException {
        List<Pause> pauses = LongStream.of(0, 50, 1000, 2000, 2020)
                .mapToObj(millis -> Pause.builder("Young", 1_000_000)
                        .start(Timestamp.ofUptime(millis * 1_000_000))
                        .build())
                .toList();

        SectionContent content = content(Run.builder("test").build(), pauses).orElseThrow();

        assertEquals(SectionValue.of(SectionUnit.SHARE, 0.5), content.figures().get("Pauses so soon after another"));
    }
}
