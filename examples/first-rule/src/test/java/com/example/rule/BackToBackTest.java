package com.example.rule;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Rule;
import org.pauselens.testkit.RuleContract;

class BackToBackTest extends RuleContract {
    @Override
    protected Rule provider() {
        return new BackToBack();
    }

    @Test
    void findsAPauseOnTheHeelsOfAnother() throws IOException {
        Run run = Run.builder("test").build();

        assertEquals(
                1, verdict(run, List.of(pauseAt(0), pauseAt(15))).findings().size());
        assertEquals(
                0, verdict(run, List.of(pauseAt(0), pauseAt(50))).findings().size());
    }

    private static Pause pauseAt(long millis) {
        return Pause.builder("Young", 10_000_000)
                .start(Timestamp.ofUptime(millis * 1_000_000))
                .build();
    }
}
