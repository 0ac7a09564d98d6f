package org.pauselens.memory.culprits;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;

/** Adds to the findings of other rules. */
public final class FindingEdits {
    private FindingEdits() {}

    public static Verdict each(Verdict verdict, UnaryOperator<Finding> edit) {
        return verdict.findings().isEmpty()
                ? verdict
                : Verdict.found(verdict.findings().stream().map(edit).toArray(Finding[]::new));
    }

    static Finding saying(Finding finding, String sentence) {
        return finding.toBuilder().message(finding.message() + " " + sentence).build();
    }

    static Finding citing(Finding finding, String evidence) {
        return finding.toBuilder()
                .evidence(joined(finding.evidence(), List.of(evidence)))
                .build();
    }

    static Finding advisingFirst(Finding finding, Action action) {
        return finding.toBuilder()
                .actions(joined(List.of(action), finding.actions()))
                .build();
    }

    static Finding advisingLast(Finding finding, Action action) {
        return finding.toBuilder()
                .actions(joined(finding.actions(), List.of(action)))
                .build();
    }

    /** Gives the command that would name the code, for an input that cannot. */
    static Finding askingForProfile(Finding finding, Run run) {
        return run.isHotSpot() ? advisingLast(finding, profileAction(run)) : finding;
    }

    public static Action profileAction(Run run) {
        boolean isAttachable =
                run.jdkFeature().orElse(9) >= 9 && !run.format().equals(Optional.of(Names.Format.LEGACY));
        return Action.of("To see which code it is, run "
                + (isAttachable
                        ? "pauselens watch --profile --duration 5m PID"
                        : "pauselens run --profile -- java ... on JDK 8u262 or later")
                + " while it happens.");
    }

    private static <T> List<T> joined(List<T> first, List<T> then) {
        return Stream.concat(first.stream(), then.stream()).toList();
    }
}
