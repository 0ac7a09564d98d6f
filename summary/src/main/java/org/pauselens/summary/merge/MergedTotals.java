package org.pauselens.summary.merge;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.summary.CappedWarnings;
import org.pauselens.summary.Diagnosis;
import org.pauselens.summary.MemberView;
import org.pauselens.summary.Omissions;
import org.pauselens.summary.Summary;
import org.pauselens.summary.history.RunHistory;
import org.pauselens.summary.totals.DerivedFigures;
import org.pauselens.summary.totals.Totals;

/** Adds up the runs of a merge. */
final class MergedTotals {
    private final Totals totals;
    private final List<MemberView> members = new ArrayList<>();
    private final CappedWarnings warnings = new CappedWarnings(1_000);
    private Diagnosis diagnosis = Diagnosis.NONE;
    private Omissions coverage = Omissions.NONE;

    MergedTotals(SequenceProvider sequences) {
        totals = new Totals(sequences);
    }

    void add(Summary summary, List<MemberView> itsMembers) {
        totals.merge(summary.figures().totals);
        diagnosis = (members.isEmpty() ? summary.diagnosis() : diagnosis).mergedWith(summary.diagnosis());
        members.addAll(itsMembers);
        coverage = coverage.plus(summary.coverage());
        summary.warnings().forEach(warnings::add);
    }

    void warn(String message) {
        warnings.add(message);
    }

    void warnIncomplete(String message) {
        warn(message);
        coverage = coverage.plus(Omissions.because(message));
    }

    Summary summary() {
        List<String> allWarnings = warnings.toList("", " more warnings in the merged runs");
        long withoutPauses =
                members.stream().filter(member -> member.pauses().isEmpty()).count();
        if (withoutPauses > 0 && withoutPauses < members.size()) {
            allWarnings.add(withoutPauses + " of the " + members.size()
                    + " merged runs did not log their pauses, which the figures therefore lack");
        }
        totals.limits.warn(allWarnings);
        Run common = CommonRun.of(members.stream().map(MemberView::run).toList());
        return new Summary(
                common,
                new DerivedFigures(totals),
                RunHistory.NONE,
                MemberView.ranked(members),
                diagnosis,
                allWarnings,
                coverage);
    }
}
