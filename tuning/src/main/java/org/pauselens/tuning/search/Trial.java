package org.pauselens.tuning.search;

import java.util.Optional;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.tuning.trial.TrialFigures;

/**
 * One start of the program.
 *
 * @param result the figures and the summary of its log; absent if the trial is lost
 * @param failure why it is lost, or an empty text
 */
public record Trial(int number, Setup setup, String reason, Optional<Result> result, String failure) {
    /** What a trial that was not lost gave. */
    public record Result(TrialFigures figures, RunSummary summary) {}

    public boolean isLost() {
        return result.isEmpty();
    }

    /** It must not be lost. */
    public TrialFigures figures() {
        return result.orElseThrow().figures();
    }

    /** It must not be lost. */
    RunSummary summary() {
        return result.orElseThrow().summary();
    }
}
