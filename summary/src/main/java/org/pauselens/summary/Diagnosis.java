package org.pauselens.summary;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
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

    Diagnosis lacking(List<MissingDetail> missing) {
        return new Diagnosis(findings, goalNanos, thresholds, missing, failures);
    }
}
