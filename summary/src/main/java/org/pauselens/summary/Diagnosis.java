package org.pauselens.summary;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.SectionContent;

/** What the rules, sections and prescribers made of a run, and the settings with which they did. */
public record Diagnosis(
        List<Finding> findings,
        OptionalLong goalNanos,
        Map<String, String> thresholds,
        List<MissingDetail> missingDetail,
        List<Failure> failures,
        Map<String, SectionContent> sections,
        Sizing sizing) {
    public static final Diagnosis NONE =
            new Diagnosis(List.of(), OptionalLong.empty(), Map.of(), List.of(), List.of(), Map.of(), Sizing.NONE);

    /** What two runs have in common, and all that either lacks. Findings and sections stay with their runs. */
    public Diagnosis mergedWith(Diagnosis other) {
        return new Diagnosis(
                List.of(),
                goalNanos.equals(other.goalNanos) ? goalNanos : OptionalLong.empty(),
                sharedEntries(thresholds, other.thresholds),
                MissingLogging.eachOnce(Stream.concat(missingDetail.stream(), other.missingDetail.stream())
                        .toList()),
                FailureText.distinct(Stream.concat(failures.stream(), other.failures.stream())
                        .toList()),
                Map.of(),
                Sizing.NONE);
    }

    public static Map<String, String> sharedEntries(Map<String, String> a, Map<String, String> b) {
        Map<String, String> shared = new TreeMap<>(a);
        shared.entrySet().retainAll(b.entrySet());
        return Collections.unmodifiableMap(shared);
    }

    public Diagnosis lacking(List<MissingDetail> missing) {
        return new Diagnosis(findings, goalNanos, thresholds, missing, failures, sections, sizing);
    }

    public Diagnosis sized(Sizing other) {
        return new Diagnosis(findings, goalNanos, thresholds, missingDetail, failures, sections, other);
    }

    public Diagnosis failing(List<Failure> all) {
        return new Diagnosis(findings, goalNanos, thresholds, missingDetail, List.copyOf(all), sections, sizing);
    }

    public Diagnosis showing(Map<String, SectionContent> contents) {
        return new Diagnosis(
                findings,
                goalNanos,
                thresholds,
                missingDetail,
                failures,
                Collections.unmodifiableMap(new TreeMap<>(contents)),
                sizing);
    }
}
