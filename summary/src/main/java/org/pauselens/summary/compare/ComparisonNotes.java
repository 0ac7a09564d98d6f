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

    static List<String> of(
            RunSummary base, RunSummary candidate, List<Diff.Figure> figures, Optional<CostChanges> costs) {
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
        addUnlikeInputs(base, candidate, notes);
        if (base.heap().allocationIsLowerBound() || candidate.heap().allocationIsLowerBound()) {
            notes.add("The allocation rate is a lower bound: the input does not say what was allocated during cycles.");
        }
        costs.ifPresent(known -> addCostsLeftOut(known, notes));
        return List.copyOf(notes);
    }

    private static void addUnlikeInputs(RunSummary base, RunSummary candidate, List<String> notes) {
        Optional<String> baseCollector = base.run().collector();
        Optional<String> candidateCollector = candidate.run().collector();
        if (baseCollector.isPresent() && candidateCollector.isPresent() && !baseCollector.equals(candidateCollector)) {
            notes.add("The collectors differ (" + baseCollector.get() + ", then " + candidateCollector.get()
                    + "), so only what both have is compared.");
        } else if (!base.phases().isEmpty()
                && !candidate.phases().isEmpty()
                && mayNamePhasesApart(base.run(), candidate.run())) {
            notes.add("The JDKs or the kinds of input differ, and may name or divide phases differently, so only the"
                    + " phases that both have are compared.");
        } else if (!options(base).equals(options(candidate))) {
            notes.add("The two sides were logged in different detail, so only what both have is compared.");
        }
    }

    private static void addCostsLeftOut(CostChanges costs, List<String> notes) {
        if (costs.work == WorkUnit.RUNNING_TIME) {
            notes.add("Allocation is not known on both sides, so the verdict assumes that they had the same load.");
        }
        if (!costs.comparesStalls) {
            notes.add("Stalls and pacing were not logged on both sides, so the verdict leaves them out.");
        }
        if (costs.of(CostPart.CPU).isEmpty() && costs.of(CostPart.CYCLES).isEmpty()) {
            notes.add("The collector's CPU time is not known alike on both sides, so the verdict leaves it out.");
        }
    }

    static boolean logPhasesAlike(RunSummary base, RunSummary candidate) {
        return base.run().collector().equals(candidate.run().collector())
                && !mayNamePhasesApart(base.run(), candidate.run())
                && options(base).equals(options(candidate));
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
