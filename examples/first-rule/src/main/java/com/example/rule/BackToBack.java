package com.example.rule;

import java.util.List;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Finds pauses that leave the program almost no time since the one before. */
public final class BackToBack implements Rule {
    private static final Threshold REST =
            Threshold.of("rest", Quantity.DURATION, "20ms", "the least time between two pauses");

    @Override
    public String name() {
        return "back-to-back";
    }

    @Override
    public List<Threshold> thresholds() {
        return List.of(REST);
    }

    @Override
    public Check start(RuleContext context) {
        double restNanos = context.value(REST);
        return new Check() {
            private Timestamp lastEnd;
            private long hurried;

            @Override
            public void onPause(Pause pause) {
                pause.start().ifPresent(start -> {
                    if (lastEnd != null && start.nanos() - lastEnd.nanos() < restNanos) {
                        hurried++;
                    }
                    lastEnd = start.plusNanos(pause.durationNanos());
                });
            }

            @Override
            public Verdict conclude(RunSummary summary) {
                if (lastEnd == null) {
                    return Verdict.cannotTell(LogDetail.TIMESTAMPS.missingFrom(summary.run()));
                }
                String message = "Pauses that came right after another: " + hurried + ".";
                return hurried == 0
                        ? Verdict.clear()
                        : Verdict.found(
                                Finding.builder(name(), Severity.NOTE, message).build());
            }
        };
    }
}
