package org.pauselens.reports.content;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.Card;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.Tone;

/** What the rules found, in their order. */
final class FindingsSection {
    private static final int MAX_GC_IDS = 8;

    private FindingsSection() {}

    static void write(List<Finding> findings, Extent extent, Page page) {
        if (findings.isEmpty()) {
            return;
        }
        page.section("Findings");
        List<Finding> shown = Extent.first(findings, extent.phaseRows());
        for (int i = 0; i < shown.size(); i++) {
            page.card(card(shown.get(i), atStake(shown.get(i)), i, extent));
        }
        if (findings.size() > shown.size()) {
            page.aside(Amounts.count(findings.size() - shown.size(), "more finding") + " not shown.");
        }
    }

    /** On a screen, only the first finding has its evidence, and each later one that matters has one piece of advice. */
    static Card card(Finding finding, String remark, int place, Extent extent) {
        boolean matters = finding.severity() != Severity.NOTE;
        int lines = !extent.brief() || (place == 0 && matters) ? extent.rows() : 0;
        List<String> evidence = new ArrayList<>(Extent.first(finding.evidence(), lines));
        if (lines > 0 && !finding.gcIds().isEmpty()) {
            List<String> ids = new ArrayList<>();
            for (long id : finding.gcIds()) {
                ids.add("GC(" + id + ")");
            }
            evidence.add("See " + Words.some(ids, MAX_GC_IDS) + ".");
        }
        List<String> advice = Extent.first(finding.advice(), Math.max(lines, matters ? 1 : 0));
        return new Card(Tone.of(finding.severity()), finding.rule(), remark, finding.message(), evidence, advice);
    }

    private static String atStake(Finding finding) {
        return finding.atStakeNanos().orElse(0) > 0 ? CellText.duration(finding.atStakeNanos()) + " at stake" : "";
    }

    /** The findings of a run, or of all its members. */
    static List<Finding> all(RunSummary run) {
        List<Finding> all = new ArrayList<>(run.findings());
        for (Member member : run.members()) {
            all.addAll(member.findings());
        }
        return all;
    }

    /** The first of the findings with the highest severity. */
    static @Nullable Finding gravest(List<Finding> findings) {
        Finding gravest = null;
        for (Finding finding : findings) {
            if (gravest == null || finding.severity().compareTo(gravest.severity()) > 0) {
                gravest = finding;
            }
        }
        return gravest;
    }

    /** The rules with a finding of at least that severity, each once. */
    static List<String> rules(List<Finding> findings, Severity least) {
        Set<String> rules = new LinkedHashSet<>();
        for (Finding finding : findings) {
            if (finding.severity().compareTo(least) >= 0) {
                rules.add(finding.rule());
            }
        }
        return List.copyOf(rules);
    }
}
