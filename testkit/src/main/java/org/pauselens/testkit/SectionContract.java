package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Section;
import org.pauselens.api.summary.SectionContent;

/**
 * The contract of {@link Section}. Whether it shows the right things is for tests of your own; see {@link #content}.
 *
 * @since 1.1
 */
public abstract class SectionContract extends ProviderContract<Section> {
    /** For subclasses. */
    protected SectionContract() {
        super(Section.class);
    }

    /**
     * {@return what the section shows of events}
     *
     * @throws IOException if the thread is interrupted
     */
    protected final Optional<SectionContent> content(Run run, List<? extends Event> events) throws IOException {
        Section.Tally tally = provider().start(run);
        events.forEach(tally::onEvent);
        tally.onEnd(run);
        return tally.conclude(RuleContract.summary(run, events));
    }

    /** It has something or nothing to show of every sample, and what it shows has a title. */
    @Test
    public void takesEverySample() throws IOException {
        for (SampleRun sample : SampleRun.values()) {
            content(sample.run(), sample.events())
                    .ifPresent(shown -> assertFalse(shown.title().isBlank(), "the section has no title"));
        }
    }

    /** Its content is the same if it was also asked midway, as by a live view, or followed another run too. */
    @Test
    public void keepsItsStateInTheTally() throws IOException {
        Run run = SampleRun.DETAILED.run();
        List<Event> events = SampleRun.DETAILED.events();
        Optional<SectionContent> expected = content(run, events);
        int half = events.size() / 2;

        Section.Tally tally = provider().start(run);
        events.subList(0, half).forEach(tally::onEvent);
        tally.conclude(RuleContract.summary(run, events.subList(0, half)));
        SampleRun.AWKWARD.feed(provider().start(SampleRun.AWKWARD.run()));
        events.subList(half, events.size()).forEach(tally::onEvent);
        tally.onEnd(run);

        assertEquals(expected, tally.conclude(RuleContract.summary(run, events)));
    }
}
