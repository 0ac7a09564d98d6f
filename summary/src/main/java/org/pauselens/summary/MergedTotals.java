package org.pauselens.summary;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.SequenceProvider;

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
        diagnosis = (members.isEmpty() ? summary.diagnosis : diagnosis).mergedWith(summary.diagnosis);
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
        totals.budget.warn(allWarnings);
        Run common = CommonRun.of(members.stream().map(MemberView::run).toList());
        return new Summary(
                common, new Figures(totals), Course.NONE, MemberView.ranked(members), diagnosis, allWarnings, coverage);
    }
}
