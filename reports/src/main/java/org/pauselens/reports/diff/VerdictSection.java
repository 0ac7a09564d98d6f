package org.pauselens.reports.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.Tone;
import org.pauselens.reports.sections.Phrases;

/** The first lines of a diff: its verdict, and what that rests on. */
final class VerdictSection {
    private static final Set<String> KEY_FIGURES = Set.of("p99", "max", "allocation");
    private static final int MAX_RULES = 6;

    private VerdictSection() {}

    static void write(Diff diff, Page page) {
        List<String> sentences = new ArrayList<>(diff.reasons());
        List<String> newRules = diff.findings().stream()
                .filter(change -> direction(change) > 0
                        && change.candidate().orElseThrow().severity() != Severity.NOTE)
                .map(Diff.FindingChange::rule)
                .toList();
        if (!newRules.isEmpty()) {
            sentences.add("New or graver findings: " + Phrases.some(newRules, MAX_RULES) + ".");
        }
        page.verdict(tone(diff.verdict()), headline(diff.verdict()), String.join(" ", sentences));
        page.keyFigures(DiffContent.decidingFirst(diff).stream()
                .filter(figure -> figure.verdict().isPresent() || KEY_FIGURES.contains(figure.key()))
                .filter(figure -> figure.relativeChange().isPresent())
                .map(VerdictSection::keyFigure)
                .toList());
    }

    private static String headline(DiffVerdict verdict) {
        return switch (verdict) {
            case BETTER -> "The new run is better";
            case WORSE -> "The new run is worse";
            case MIXED -> "The result is mixed";
            case INDISTINGUISHABLE -> "The runs are indistinguishable";
            case UNKNOWN -> "The verdict is unknown";
        };
    }

    static Tone tone(DiffVerdict verdict) {
        return switch (verdict) {
            case BETTER -> Tone.GOOD;
            case WORSE -> Tone.WARNING;
            case MIXED, INDISTINGUISHABLE, UNKNOWN -> Tone.NOTE;
        };
    }

    private static Fact keyFigure(Diff.Figure figure) {
        String remark = CellText.percentChange(figure.relativeChange().orElseThrow()) + " from "
                + DiffContent.value(figure.base(), figure.unit()) + (figure.tooFewPauses() ? " (few pauses)" : "");
        return new Fact(figure.label(), DiffContent.value(figure.candidate(), figure.unit()), remark);
    }

    /** Positive if the finding is new or graver, negative if it is gone or milder. */
    static int direction(Diff.FindingChange change) {
        if (change.notComparable().isPresent()) {
            return 0;
        }
        if (change.base().isEmpty() || change.candidate().isEmpty()) {
            return Boolean.compare(change.candidate().isPresent(), change.base().isPresent());
        }
        return change.candidate().get().severity().compareTo(change.base().get().severity());
    }
}
