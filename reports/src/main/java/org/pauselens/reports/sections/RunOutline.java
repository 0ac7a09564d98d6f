package org.pauselens.reports.sections;

import java.util.List;
import java.util.Optional;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.Card;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.FlagChange;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Tone;

/** A run that is not shown in full: its chief figures, its prescription and its findings. */
final class RunOutline {
    private RunOutline() {}

    /** Only a page whose table of runs leads somewhere has outlines. */
    static void write(ListedRun run, Optional<RunSummary> summary, PageLimits limits, Page page) {
        if (!page.linksRuns()) {
            return;
        }
        page.outlineTitle(run.name(), run.withWholeName(HeadlineSection.traits(run.run(), false)), run.link());
        page.paragraph(figures(run));
        summary.ifPresent(whole -> ProblemsSection.coverage(whole.coverage(), limits, page));
        summary.flatMap(RunSummary::prescription)
                .map(Prescription::change)
                .ifPresent(change -> new FlagChange(change.text(), change.add(), change.remove(), List.of(), List.of())
                        .argumentLines()
                        .forEach(page::toPaste));
        for (Finding finding : PageLimits.first(FindingsSection.causes(run.findings()), limits.phaseRows())) {
            List<String> advice = PageLimits.first(finding.advice(), finding.severity() == Severity.NOTE ? 0 : 1);
            page.card(new Card(Tone.of(finding.severity()), finding.rule(), "", finding.message(), List.of(), advice));
        }
    }

    private static String figures(ListedRun run) {
        if (run.quantileNanos(1).isEmpty()) {
            return run.pauses().isPresent() ? "No pause was read." : "The input does not log pauses.";
        }
        Distribution pauses = run.pauses().orElseThrow();
        return Amounts.count(pauses.count(), "pause") + " took " + Amounts.duration(pauses.sum())
                + (run.pausedShare().isPresent()
                        ? ", " + CellText.percent(run.pausedShare()) + " of " + CellText.duration(run.elapsedNanos())
                        : "")
                + "; the median is " + Phrases.quantile(pauses, 0.5) + " and the longest " + Phrases.quantile(pauses, 1)
                + ".";
    }
}
