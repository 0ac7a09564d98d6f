package org.pauselens.summary.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.RunSummary;

/** Says what limits a comparison of two runs. */
final class ComparisonNotes {
    /** Past this ratio of pause counts, the longer run's maximum is likely higher by chance alone. */
    private static final int UNEQUAL_LENGTH_RATIO = 3;

    private ComparisonNotes() {}

    static List<String> of(RunSummary base, RunSummary candidate, List<Diff.Figure> figures) {
        List<String> notes = new ArrayList<>();
        long basePauses = base.pauses().map(Distribution::count).orElse(0L);
        long candidatePauses = candidate.pauses().map(Distribution::count).orElse(0L);
        String counts = basePauses + " in the base, " + candidatePauses + " in the new run";
        List<String> uncertain = figures.stream()
                .filter(Diff.Figure::tooFewPauses)
                .map(Diff.Figure::key)
                .toList();
        if (base.pauses().isEmpty() || candidate.pauses().isEmpty()) {
            notes.add("Pauses were not logged on both sides, so they cannot be compared.");
        } else if (!uncertain.isEmpty()) {
            notes.add("Too few pauses (" + counts + ") to tell a change in " + String.join(", ", uncertain)
                    + " from chance.");
        }
        if (!base.coverage().isComplete() || !candidate.coverage().isComplete()) {
            String side = base.coverage().isComplete()
                    ? "the new run"
                    : candidate.coverage().isComplete() ? "the base" : "both sides";
            notes.add("Pauses are missing from " + side + ", so only what could be read is compared.");
        }
        long fewer = Math.min(basePauses, candidatePauses);
        if (fewer > 0 && Math.max(basePauses, candidatePauses) > UNEQUAL_LENGTH_RATIO * fewer) {
            notes.add(
                    "The side with more pauses (" + counts + ") is likely to have the higher maximum by chance alone.");
        }
        Optional<String> baseCollector = base.run().collector();
        Optional<String> candidateCollector = candidate.run().collector();
        if (baseCollector.isPresent() && candidateCollector.isPresent() && !baseCollector.equals(candidateCollector)) {
            notes.add("The collectors differ (" + baseCollector.get() + ", then " + candidateCollector.get()
                    + "), so their phases do not correspond.");
        } else if (!base.phases().isEmpty()
                && !candidate.phases().isEmpty()
                && mayNamePhasesApart(base.run(), candidate.run())) {
            notes.add("The JDKs or the kinds of input differ, and may name or divide phases differently: a phase at"
                    + " 0 ms on one side may just not be logged there.");
        }
        if (!options(base).equals(options(candidate))) {
            notes.add("The two sides were logged in different detail, so a phase or finding may be missing from one"
                    + " for that reason alone.");
        }
        if (base.heap().allocationIsLowerBound() || candidate.heap().allocationIsLowerBound()) {
            notes.add("The allocation rate is a lower bound: the input does not say what was allocated during cycles.");
        }
        return List.copyOf(notes);
    }

    private static boolean mayNamePhasesApart(Run base, Run candidate) {
        boolean jdksKnown =
                base.jdkFeature().isPresent() && candidate.jdkFeature().isPresent();
        return !base.format().equals(candidate.format())
                || (jdksKnown && !base.jdkFeature().equals(candidate.jdkFeature()));
    }

    private static Set<String> options(RunSummary run) {
        return run.missingDetail().stream().map(MissingDetail::description).collect(Collectors.toSet());
    }
}
