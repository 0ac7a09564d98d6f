package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.event.Event;
import org.pauselens.api.spi.Prescriber;
import org.pauselens.api.summary.RunSummary;

/**
 * The contract of {@link Prescriber}. Whether its figures are right is for tests of your own.
 *
 * @since 1.1
 */
public abstract class PrescriberContract extends ProviderContract<Prescriber> {
    private static final List<Long> HEAP_BYTES = List.of(2L << 20, 1L << 30, 1L << 40);

    /** For subclasses. */
    protected PrescriberContract() {
        super(Prescriber.class);
    }

    /** A forecast is for the heap that was asked about, and one without figures says why. */
    @Test
    public void forecastsEverySampleOrSaysWhyNot() throws IOException {
        for (SampleRun sample : SampleRun.values()) {
            RunSummary summary = sample.report().runs().get(0);
            Prescriber.Study study = studyOf(sample);
            for (long bytes : HEAP_BYTES) {
                study.forecast(summary, bytes).ifPresent(forecast -> {
                    assertEquals(OptionalLong.of(bytes), forecast.heapBytes(), "the forecast's heap");
                    assertExplained(forecast);
                });
            }
        }
    }

    /** A prescription changes some argument and names its cause, and a larger heap holds the live set. */
    @Test
    public void prescribesSomethingOrNothing() throws IOException {
        for (SampleRun sample : SampleRun.values()) {
            Prescriber.Study study = studyOf(sample);
            study.liveSet(RuleContract.summary(sample.run(), sample.events()))
                    .ifPresent(live -> assertTrue(
                            live.largerHeapBytes() > live.bytes(), "the larger heap does not hold the live set"));
            study.prescribe(sample.report().runs().get(0)).ifPresent(prescription -> {
                assertTrue(prescription.change().changesFlags(), "the prescription changes no argument");
                assertFalse(prescription.change().text().isBlank(), "the prescription names no cause");
                assertExplained(prescription.forecast());
            });
        }
    }

    /** Its answers are the same if it was also asked midway, as by a live view, or followed another run too. */
    @Test
    public void keepsItsStateInTheStudy() throws IOException {
        SampleRun sample = SampleRun.DETAILED;
        RunSummary summary = sample.report().runs().get(0);
        List<?> expected = answers(studyOf(sample), summary);

        List<Event> early = sample.events().subList(0, sample.events().size() / 2);
        Prescriber.Study study = provider().start(sample.run());
        early.forEach(study::onEvent);
        answers(study, RuleContract.summary(sample.run(), early));
        studyOf(SampleRun.AWKWARD);
        sample.events().stream().skip(early.size()).forEach(study::onEvent);
        study.onEnd(sample.run());
        assertEquals(expected, answers(study, summary));
    }

    private Prescriber.Study studyOf(SampleRun sample) {
        Prescriber.Study study = provider().start(sample.run());
        sample.feed(study);
        return study;
    }

    private static List<?> answers(Prescriber.Study study, RunSummary summary) {
        return List.of(study.liveSet(summary), study.prescribe(summary), study.forecast(summary, 2L << 30));
    }

    private static void assertExplained(Forecast forecast) {
        assertTrue(
                forecast.collections().isPresent() || !forecast.remark().isBlank(),
                "a forecast without figures must say why");
    }
}
