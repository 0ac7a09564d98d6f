package org.pauselens.openj9.rules;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.openj9.run.OpenJ9Names;

/** Global collections that the program asked for, or that a lack of native memory forced. */
public final class RequestedCollectionRule extends OpenJ9Rule {
    private static final Threshold SHARE =
            Threshold.of("share", Quantity.SHARE, "10%", "requested collections, as a share of all pause time");

    public RequestedCollectionRule() {
        super("openj9-explicit-gc", "requested collections take much of OpenJ9's pause time", SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        CitedPauses called = new CitedPauses();
        CitedPauses forced = new CitedPauses();
        return new Check() {
            @Override
            public void onPause(Pause pause) {
                if (Causes.of(pause).equals(Causes.SYSTEM_GC)) {
                    called.add(pause);
                } else if (Causes.of(pause).equals(OpenJ9Names.NATIVE_MEMORY_CAUSE)) {
                    forced.add(pause);
                }
            }

            @Override
            public Verdict conclude(RunSummary summary) {
                List<Finding> findings = new ArrayList<>();
                if (called.shareOfPauseTime(summary) > context.value(SHARE)) {
                    findings.add(describe("System.gc()", called, summary)
                            .actions(List.of(
                                    Action.of("Remove the call."),
                                    Action.of(
                                                    "Or have the JVM ignore it, unless direct buffers rely on it to be freed.")
                                            .adding("-Xdisableexplicitgc")))
                            .build());
                }
                if (forced.shareOfPauseTime(summary) > context.value(SHARE)) {
                    findings.add(describe("A lack of native memory", forced, summary)
                            .advice(
                                    List.of(
                                            "Look at direct buffers, threads and class loaders, which use memory outside the heap."))
                            .build());
                }
                return Verdict.found(findings.toArray(Finding[]::new));
            }
        };
    }

    /** A single request, as at start-up, is not worth an option. */
    private Finding.Builder describe(String cause, CitedPauses pauses, RunSummary summary) {
        String message = cause + " caused " + Amounts.count(pauses.count(), "global collection") + ", which took "
                + Amounts.duration(pauses.nanos()) + ": " + Amounts.percent(pauses.shareOfPauseTime(summary))
                + " of all pause time.";
        return finding(pauses.count() == 1 ? Severity.NOTE : Severity.WARNING, message, pauses)
                .explains(
                        pauses.shareOfPauseTime(summary) > 0.5
                                ? symptoms(pauses, summary, GC_OVERHEAD, CompactionRule.NAME)
                                : symptoms(pauses, summary));
    }
}
