package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.Card;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Tone;

/** What the rules found, in their order. */
public final class FindingsSection {
    private static final int MAX_GC_IDS = 8;

    private FindingsSection() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        List<Finding> findings = causes(run.findings());
        if (findings.isEmpty()) {
            return;
        }
        page.section("Findings");
        List<Finding> shown = PageLimits.firstAndCritical(
                findings, limits.phaseRows(), finding -> finding.severity() == Severity.CRITICAL);
        for (int i = 0; i < shown.size(); i++) {
            Card card = card(shown.get(i), atStake(shown.get(i)), i, limits);
            page.card(withSymptoms(card, run.findings(), limits));
        }
        if (findings.size() > shown.size()) {
            page.aside(Amounts.count(findings.size() - shown.size(), "more finding") + " not shown.");
        }
    }

    static List<Finding> causes(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.symptomOf().isEmpty())
                .toList();
    }

    /** On a screen, symptoms are only named. A critical one is always spelt out. */
    private static Card withSymptoms(Card card, List<Finding> findings, PageLimits limits) {
        List<String> evidence = new ArrayList<>(card.evidence());
        List<String> named = new ArrayList<>();
        for (Finding symptom : findings) {
            if (symptom.symptomOf().equals(Optional.of(card.rule())) && card.tone() != Tone.NOTE) {
                if (limits.brief() && symptom.severity() != Severity.CRITICAL) {
                    named.add(symptom.rule());
                } else {
                    evidence.add("Symptom " + symptom.rule() + ": " + symptom.message());
                }
            }
        }
        if (!named.isEmpty()) {
            evidence.add("It also explains " + String.join(", ", named) + ".");
        }
        return new Card(card.tone(), card.rule(), card.remark(), card.message(), evidence, card.advice());
    }

    /** On a screen, only the first finding has its evidence, and each later one that matters has one piece of advice. */
    public static Card card(Finding finding, String remark, int place, PageLimits limits) {
        boolean matters = finding.severity() != Severity.NOTE;
        int lines = !limits.brief() || (place == 0 && matters) ? limits.rows() : 0;
        List<String> evidence = new ArrayList<>(PageLimits.first(finding.evidence(), lines));
        if (lines > 0 && !finding.gcIds().isEmpty()) {
            List<String> ids =
                    finding.gcIds().stream().map(id -> "GC(" + id + ")").toList();
            evidence.add("See " + Phrases.some(ids, MAX_GC_IDS) + ".");
        }
        List<String> advice = PageLimits.first(finding.advice(), Math.max(lines, matters ? 1 : 0));
        return new Card(Tone.of(finding.severity()), finding.rule(), remark, finding.message(), evidence, advice);
    }

    private static String atStake(Finding finding) {
        return finding.atStakeNanos().orElse(0) > 0 ? CellText.duration(finding.atStakeNanos()) + " at stake" : "";
    }

    /** The findings of a run, or of all its members. */
    static List<Finding> all(RunSummary run) {
        List<Finding> all = new ArrayList<>(run.findings());
        run.members().forEach(member -> all.addAll(member.findings()));
        return all;
    }

    /** The first of the findings with the highest severity. */
    static @Nullable Finding gravest(List<Finding> findings) {
        return findings.stream().max(Comparator.comparing(Finding::severity)).orElse(null);
    }

    /** The rules that found a cause of at least that severity, each once and the gravest first. */
    static List<String> rules(List<Finding> findings, Severity least) {
        return causes(findings).stream()
                .filter(finding -> finding.severity().compareTo(least) >= 0)
                .sorted(Comparator.comparing(Finding::severity).reversed())
                .map(Finding::rule)
                .distinct()
                .toList();
    }
}
