package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Tail;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;

/** Why the slow pauses are slow: the slowest of a kind against its typical ones. */
final class TailSection {
    private static final int SLOW_KIND_RATIO = 3;

    private TailSection() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        if (run.tails().isEmpty()) {
            return;
        }
        page.section("Why the slow pauses are slow");
        boolean chief = true;
        boolean hasWaiting = false;
        List<String> unexplained = new ArrayList<>();
        for (Tail tail : PageLimits.first(run.tails(), limits.rows())) {
            boolean tabulated = !tail.contributions().isEmpty() && (chief || !limits.brief());
            boolean worded = !tail.contributions().isEmpty() && !(tabulated && limits.brief());
            page.paragraph(
                    comparison(tail) + (chief ? slowKindRemark(tail, run) : "") + (worded ? " " + culprit(tail) : ""));
            if (tail.contributions().isEmpty()) {
                unexplained.add(tail.kind());
            }
            if (tabulated) {
                long difference = tail.slowest().nanos() - typicalNanos(tail);
                String typical = tail.typical().isPresent() ? "Typical" : null;
                page.table(ContributionTable.of(
                        tail.contributions(), difference, typical, "Slowest", limits.rows(), limits));
                page.icicleCharts(tail);
                hasWaiting |= tail.contributions().stream().anyMatch(part -> part.waitingNanos() > 0);
            }
            chief = false;
        }
        if (hasWaiting) {
            page.aside(
                    limits.brief()
                            ? "These times include the wait of other workers; the table of all phases does not."
                            : Phrases.WAITING_IS_INCLUDED);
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
        String phase = first.path().isEmpty() ? "Time outside the logged phases" : Phrases.phase(first);
        return phase + (tail.typical().isPresent() ? " grew most, by " + amount : " took most, " + amount) + ".";
    }

    /** Says so if even this kind's typical pause is slow, which then matters more than what the slowest add. */
    private static String slowKindRemark(Tail tail, RunSummary run) {
        long median = run.pauses().isPresent() ? run.pauses().get().quantile(0.5) : 0;
        return median == 0 || typicalNanos(tail) < SLOW_KIND_RATIO * median
                ? ""
                : " The kind itself is slow: the run's median pause is " + Amounts.duration(median) + ".";
    }
}
