package org.pauselens.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.RunSummary;

/** Each rule hears the events of a long run that it listens to, whatever the others do. */
class LongRunTest {
    private static final int PAUSES = 3_000;

    private final List<String> heard = new ArrayList<>();

    private abstract class Counter implements Rule.Check {
        int count;

        @Override
        public Verdict conclude(RunSummary summary) {
            heard.add(getClass().getSimpleName() + " " + count);
            return Verdict.clear();
        }
    }

    private class OfPauses extends Counter {
        @Override
        public void onPause(Pause pause) {
            count++;
        }
    }

    private final class OfSafepointsToo extends OfPauses {
        @Override
        public void onSafepoint(Safepoint safepoint) {
            count++;
        }
    }

    private final class OfAll extends OfPauses {
        @Override
        public void onEvent(Event event) {
            count++;
        }
    }

    private final class Failing extends Counter {
        @Override
        public void onPause(Pause pause) {
            if (++count >= PAUSES / 2) {
                throw new IllegalStateException("late");
            }
        }
    }

    @Test
    void eachRuleHearsWhatItListensToAndOneThatThrowsIsDroppedOnce() throws IOException {
        StringBuilder log = new StringBuilder();
        for (int i = 1; i <= PAUSES; i++) {
            log.append(i + ".000: [GC 9K->3K(16K), 0.0010000 secs]\n");
            log.append(i + ".002: Total time for which application threads were stopped: 0.0012000 seconds\n");
        }
        log.append("GC time would exceed GCTimeLimit of 98%\n");
        Failing failing = new Failing();
        try (PauseLens lens = PauseLens.create()) {
            for (Counter check : List.of(new OfPauses(), failing, new OfSafepointsToo(), new OfAll())) {
                Rule rule = mock(Rule.class);
                when(rule.name()).thenReturn(check.getClass().getSimpleName().toLowerCase(Locale.ROOT));
                when(rule.start(any())).thenReturn(check);
                lens.plugins().register(rule);
            }
            Input input =
                    Input.of("gc.log", new ByteArrayInputStream(log.toString().getBytes(UTF_8)));
            RunSummary run = lens.analysis().input(input).run().runs().get(0);
            assertThat(run.failures()).extracting(Failure::provider).containsExactly("failing");
        }
        assertThat(failing.count).isEqualTo(PAUSES / 2);
        assertThat(heard).containsExactlyInAnyOrder("OfPauses 3000", "OfSafepointsToo 6000", "OfAll 6001");
    }
}
