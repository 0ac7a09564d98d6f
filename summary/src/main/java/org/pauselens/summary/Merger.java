package org.pauselens.summary;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.RunSummary;

/** Combines runs into one summary as they come, keeping of each only what a {@link Member} holds. Not thread-safe. */
public final class Merger {
    private static final int MAX_WARNINGS = 1_000;

    private final List<Member> members = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private long warningsDropped;
    private @Nullable Totals totals;
    private Diagnosis diagnosis = Diagnosis.NONE;
    private Omissions coverage = Omissions.NONE;

    /** Adds a run, or all the members of an earlier merge. */
    public void add(RunSummary run) throws InputException {
        Summary summary = Summary.of(run);
        if (totals == null) {
            totals = new Totals(summary.figures.totals.budget.sequences());
            diagnosis = summary.diagnosis;
        }
        String sequence = totals.budget.sequences().name();
        if (!sequence.equals(summary.sequence())) {
            throw new InputException(run.run().name() + ": made with sequence " + summary.sequence()
                    + ", so it cannot be merged with runs made with " + sequence + "; give all the same --sequence");
        }
        totals.merge(summary.figures.totals);
        members.addAll(summary.members().isEmpty() ? List.of(MemberView.of(summary)) : summary.members());
        diagnosis = combine(diagnosis, summary.diagnosis);
        coverage = coverage.plus(summary.coverage());
        for (String warning : summary.warnings()) {
            if (warnings.size() < MAX_WARNINGS) {
                warnings.add(warning);
            } else {
                warningsDropped++;
            }
        }
    }

    private static Diagnosis combine(Diagnosis a, Diagnosis b) {
        List<MissingDetail> missing = new ArrayList<>(a.missingDetail());
        missing.addAll(b.missingDetail());
        List<Failure> failures = new ArrayList<>(a.failures());
        failures.addAll(b.failures());
        return new Diagnosis(
                List.of(),
                a.goalNanos().equals(b.goalNanos()) ? a.goalNanos() : OptionalLong.empty(),
                CommonRun.sharedEntries(a.thresholds(), b.thresholds()),
                MissingDetails.oncePerOption(missing),
                FailureText.distinct(failures));
    }

    /** The one merged summary, or none if nothing was added. More runs may follow. */
    public List<RunSummary> result() {
        if (totals == null) {
            return List.of();
        }
        List<Run> runs = new ArrayList<>();
        int withoutPauses = 0;
        for (Member member : members) {
            runs.add(member.run());
            withoutPauses += member.pauses().isEmpty() ? 1 : 0;
        }
        List<String> allWarnings = new ArrayList<>(warnings);
        if (warningsDropped > 0) {
            allWarnings.add(warningsDropped + " more warnings in the merged runs");
        }
        if (withoutPauses > 0 && withoutPauses < members.size()) {
            allWarnings.add(withoutPauses + " of the " + members.size()
                    + " merged runs did not log their pauses, which the figures therefore lack");
        }
        totals.budget.warn(allWarnings);
        Totals copy = new Totals(totals.budget.sequences());
        copy.merge(totals);
        return List.of(new Summary(
                CommonRun.of(runs),
                new Figures(copy),
                Course.NONE,
                MemberView.ranked(members),
                diagnosis,
                allWarnings,
                coverage));
    }
}
