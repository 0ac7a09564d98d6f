package org.pauselens.summary;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.MissingDetail;

/** What the rules made of a run, and the settings with which they did. */
record Diagnosis(
        List<Finding> findings,
        OptionalLong goalNanos,
        Map<String, String> thresholds,
        List<MissingDetail> missingDetail,
        List<Failure> failures) {
    static final Diagnosis NONE = new Diagnosis(List.of(), OptionalLong.empty(), Map.of(), List.of(), List.of());

    /** What two runs have in common, and all that either lacks. Findings stay with their runs. */
    Diagnosis mergedWith(Diagnosis other) {
        return new Diagnosis(
                List.of(),
                goalNanos.equals(other.goalNanos) ? goalNanos : OptionalLong.empty(),
                CommonRun.sharedEntries(thresholds, other.thresholds),
                MissingDetails.oncePerOption(Stream.concat(missingDetail.stream(), other.missingDetail.stream())
                        .toList()),
                FailureText.distinct(Stream.concat(failures.stream(), other.failures.stream())
                        .toList()));
    }

    Diagnosis lacking(List<MissingDetail> missing) {
        return new Diagnosis(findings, goalNanos, thresholds, missing, failures);
    }
}
