package org.pauselens.reports.content;

import java.util.ArrayList;
import java.util.List;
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
        List<String> unexplained = new ArrayList<>();
        for (Tail tail : Extent.first(run.tails(), extent.rows())) {
            boolean tabulated = !tail.contributions().isEmpty() && (chief || !extent.brief());
            boolean worded = !tail.contributions().isEmpty() && !(tabulated && extent.brief());
            page.paragraph(comparison(tail) + (worded ? " " + culprit(tail) : ""));
            if (tail.contributions().isEmpty()) {
                unexplained.add(tail.kind());
            }
            if (tabulated) {
                long difference = tail.slowest().nanos() - typicalNanos(tail);
                String typical = tail.typical().isPresent() ? "Typical" : null;
                page.table(ContributionTable.of(
                        tail.contributions(), difference, typical, "Slowest", extent.rows(), extent));
                page.icicleCharts(tail);
            }
            chief = false;
        }
        if (!unexplained.isEmpty()) {
            String which = run.phases().isEmpty() ? "these pauses" : String.join(" or ", unexplained);
            page.aside("The input has no phases by which to compare " + which + ".");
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
        Contribution first = tail.contributions().get(0);
        String amount = Amounts.duration(first.differenceNanos());
        return first.path().isEmpty()
                ? "No logged phase accounts for " + amount + " of that."
                : Words.phase(first) + " accounts for " + amount + " of that.";
    }
}
