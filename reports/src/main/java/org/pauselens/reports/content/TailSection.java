package org.pauselens.reports.content;

import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Tail;
import org.pauselens.reports.page.Amounts;
import org.pauselens.reports.page.Page;

/** Why the slow pauses are slow: the slowest of a kind against its typical ones. */
final class TailSection {
    private TailSection() {}

    static void write(RunSummary run, Extent extent, Page page) {
        if (run.tails().isEmpty()) {
            return;
        }
        page.section("Why the slow pauses are slow");
        boolean chief = true;
        for (Tail tail : Extent.first(run.tails(), extent.rows())) {
            boolean tabulated = !tail.contributions().isEmpty() && (chief || !extent.brief());
            page.paragraph(comparison(tail) + (tabulated && extent.brief() ? "" : " " + culprit(tail)));
            if (tabulated) {
                long difference = tail.slowest().nanos() - typicalNanos(tail);
                String typical = tail.typical().isPresent() ? "Typical" : null;
                page.table(ContributionTable.of(tail.contributions(), difference, typical, "Slowest", extent));
                page.icicleCharts(tail);
            }
            chief = false;
        }
    }

    private static long typicalNanos(Tail tail) {
        return tail.typical().isPresent() ? tail.typical().get().nanos() : 0;
    }

    private static String comparison(Tail tail) {
        long slowest = tail.slowest().nanos();
        String text = tail.kind() + ": "
                + (tail.slowestCount() == 1
                        ? "the slowest pause took "
                        : "the " + Amounts.count(tail.slowestCount()) + " slowest pauses average ")
                + Amounts.duration(slowest);
        return tail.typical().isEmpty()
                ? text + "; there is no typical one to compare."
                : text + ", " + Amounts.duration(slowest - typicalNanos(tail)) + " more than a typical one ("
                        + Amounts.duration(typicalNanos(tail)) + ").";
    }

    private static String culprit(Tail tail) {
        if (tail.contributions().isEmpty()) {
            return "The input has no phases to explain it.";
        }
        Contribution first = tail.contributions().get(0);
        String amount = Amounts.duration(first.differenceNanos());
        return first.path().isEmpty()
                ? "No logged phase accounts for " + amount + " of that."
                : Words.phase(first) + " accounts for " + amount + " of that.";
    }
}
