package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;

/** The contract of {@link Rule}. Whether it finds the right things is for tests of your own; see {@link #verdict}. */
public abstract class RuleContract extends ProviderContract<Rule> {
    /** For subclasses. */
    protected RuleContract() {
        super(Rule.class);
    }

    /**
     * {@return the rule's verdict on events, with its default thresholds}
     *
     * @throws IOException if the thread is interrupted
     */
    protected final Verdict verdict(Run run, List<? extends Event> events) throws IOException {
        Rule.Check check = start(run);
        events.forEach(check::onEvent);
        check.onEnd(run);
        return check.conclude(summary(run, events));
    }

    /** Each threshold can be named in an option, and is described. */
    @Test
    public void hasUsableThresholds() {
        Set<String> keys = new HashSet<>();
        for (Threshold threshold : provider().thresholds()) {
            assertTrue(threshold.key().matches("[^\\s=]+"), "a key holds no space or equals sign: " + threshold.key());
            assertTrue(keys.add(threshold.key()), "two thresholds are called " + threshold.key());
            assertFalse(threshold.description().isBlank(), threshold.key() + " has no description");
        }
    }

    /** It reaches a verdict on every sample, and its findings bear its name and a message. */
    @Test
    public void judgesEverySample() throws IOException {
        for (SampleRun sample : SampleRun.values()) {
            for (Finding finding : verdict(sample.run(), sample.events()).findings()) {
                assertEquals(provider().name(), finding.rule(), "the finding's rule");
                assertFalse(finding.message().isBlank(), "a finding has no message");
            }
        }
    }

    /** Its verdict is the same if it was also asked midway, as by a live view, or checked another run too. */
    @Test
    public void keepsItsStateInTheCheck() throws IOException {
        Run run = SampleRun.DETAILED.run();
        List<Event> events = SampleRun.DETAILED.events();
        Verdict expected = verdict(run, events);
        Rule.Check check = start(run);
        for (int i = 0; i < events.size(); i++) {
            if (i % 32 == 0) {
                check.conclude(summary(run, events.subList(0, i)));
                SampleRun.AWKWARD.feed(start(SampleRun.AWKWARD.run()));
            }
            check.onEvent(events.get(i));
        }
        check.onEnd(run);
        RunSummary summary = summary(run, events);
        for (Verdict verdict : List.of(check.conclude(summary), check.conclude(summary))) {
            assertEquals(expected.findings(), verdict.findings());
            assertEquals(expected.missing(), verdict.missing());
        }
    }

    private Rule.Check start(Run run) {
        Rule rule = provider();
        return rule.start(new RuleContext() {
            @Override
            public double value(Threshold threshold) {
                assertTrue(
                        rule.thresholds().stream()
                                .anyMatch(listed -> listed.key().equals(threshold.key())),
                        "thresholds() does not list " + threshold.key());
                return threshold.quantity().parse(threshold.defaultText());
            }

            @Override
            public OptionalLong goalNanos() {
                return OptionalLong.empty();
            }

            @Override
            public Run run() {
                return run;
            }
        });
    }

    static RunSummary summary(Run run, List<? extends Event> events) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            SourceContext.Part producer = host -> {
                RunListener listener = host.startRun(run);
                events.forEach(listener::onEvent);
                listener.onEnd(run);
            };
            return lens.analysis().withoutRules().events(producer).run().runs().get(0);
        }
    }
}
