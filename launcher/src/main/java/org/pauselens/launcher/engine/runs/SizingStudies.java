package org.pauselens.launcher.engine.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Prescriber;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.engine.providers.ProviderCalls;
import org.pauselens.launcher.engine.providers.ProviderFanout;
import org.pauselens.summary.Sizing;

/** The prescribers at work on one run. Each question goes to the first that has an answer. Not thread-safe. */
final class SizingStudies {
    private final ProviderFanout<Prescriber.Study> studies;
    private final List<Long> whatIfHeapBytes;

    SizingStudies(Rulebook book, ProviderCalls calls, Run run) {
        studies = new ProviderFanout<>(calls);
        whatIfHeapBytes = book.whatIfHeapBytes();
        book.prescribers().forEach(prescriber -> studies.add(prescriber, () -> prescriber.start(run), () -> {}));
    }

    void tell(Consumer<RunListener> call) {
        studies.tell(call);
    }

    /** What the rules may know: the live set. */
    Sizing beforeRules(RunSummary summary) {
        return new Sizing(first(study -> study.liveSet(summary)), Optional.empty(), List.of());
    }

    Sizing afterRules(RunSummary diagnosed) {
        List<Forecast> forecasts = new ArrayList<>();
        for (long bytes : whatIfHeapBytes) {
            forecasts.add(first(study -> study.forecast(diagnosed, bytes))
                    .orElse(Forecast.of(OptionalLong.of(bytes), "No installed module can forecast this run.")));
        }
        return new Sizing(diagnosed.liveSet(), first(study -> study.prescribe(diagnosed)), forecasts);
    }

    private <T> Optional<T> first(Function<Prescriber.Study, Optional<T>> question) {
        List<T> answers = new ArrayList<>();
        studies.forEach((prescriber, study) -> {
            if (answers.isEmpty()) {
                Objects.requireNonNull(question.apply(study), "a study returned null")
                        .ifPresent(answers::add);
            }
        });
        return answers.stream().findFirst();
    }
}
