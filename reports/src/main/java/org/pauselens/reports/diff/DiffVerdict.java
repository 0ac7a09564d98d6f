package org.pauselens.reports.diff;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.Tone;
import org.pauselens.reports.sections.Phrases;

/** Says whether the new run is worse, by the figures that have enough pauses behind them. */
final class DiffVerdict {
    private static final double NOTABLE_CHANGE = 0.1;

    /** A smaller change is noise: a ZGC pause of 0.010 ms grows by 10% when the log's last digit goes up by one. */
    private static final double NOTABLE_NANOS = 50_000;

    private static final double NOTABLE_SHARE = 0.0005;
    private static final double LEAST_SPIKE_NANOS = 1_000_000;

    /** The longest pause grows with a run's length, and rates of allocation are the program's, so neither decides. */
    private static final Set<String> DECIDING = Set.of("p50", "p90", "p99", "p999", "mean", "paused");

    private static final Set<String> KEY_FIGURES = Set.of("p50", "p99", "max", "paused", "allocation");

    private DiffVerdict() {}

    static void write(Diff diff, Page page) {
        List<String> worse = changes(diff, Tone.WARNING);
        List<String> better = changes(diff, Tone.GOOD);
        List<String> newRules = diff.findings().stream()
                .filter(change -> direction(change) > 0
                        && change.candidate().orElseThrow().severity() != Severity.NOTE)
                .map(Diff.FindingChange::rule)
                .toList();
        String detail =
                (sentence("Up", worse) + sentence("Down", better) + sentence("New or graver", newRules)).strip();
        String spike = spike(diff);
        if (!worse.isEmpty()) {
            page.verdict(
                    Tone.WARNING, better.isEmpty() ? "The new run is worse" : "The new run is worse in part", detail);
        } else if (!newRules.isEmpty()) {
            page.verdict(Tone.WARNING, "The new run has new findings", detail);
        } else if (!spike.isEmpty()) {
            page.verdict(Tone.NOTE, "The new run has a much longer pause", (spike + detail).strip());
        } else if (!diff.coverage().isComplete()) {
            page.verdict(
                    Tone.NOTE,
                    Phrases.PAUSES_ARE_MISSING,
                    detail.isEmpty() ? "What could be read shows no notable change." : detail);
        } else if (!better.isEmpty()) {
            page.verdict(Tone.GOOD, "The new run is better", detail);
        } else if (diff.figures().stream().anyMatch(DiffVerdict::decides)) {
            page.verdict(
                    Tone.GOOD,
                    "No notable change",
                    "Where there are enough pauses to tell, pause times and the share paused moved by less than 10%, or by next to nothing.");
        } else {
            page.verdict(Tone.NOTE, "Too few pauses to tell", "The figures below may differ by chance alone.");
        }
        page.keyFigures(diff.figures().stream()
                .filter(figure -> KEY_FIGURES.contains(figure.key())
                        && figure.relativeChange().isPresent())
                .map(DiffVerdict::keyFigure)
                .toList());
    }

    /** One very long pause moves no percentile, and is still no reason to say that nothing changed. */
    private static String spike(Diff diff) {
        return diff.figures().stream()
                .filter(figure -> figure.key().equals("max") && !figure.tooFewPauses())
                .filter(figure -> figure.relativeChange().orElse(0) >= 1
                        && figure.candidate().orElse(0) >= LEAST_SPIKE_NANOS)
                .map(figure -> "The longest took " + DiffContent.value(figure.candidate(), figure.unit()) + ", against "
                        + DiffContent.value(figure.base(), figure.unit()) + "; one pause may be chance. ")
                .findFirst()
                .orElse("");
    }

    private static Fact keyFigure(Diff.Figure figure) {
        String remark = CellText.percentChange(figure.relativeChange().orElseThrow()) + " from "
                + DiffContent.value(figure.base(), figure.unit()) + (figure.tooFewPauses() ? " (few pauses)" : "");
        return new Fact(figure.label(), DiffContent.value(figure.candidate(), figure.unit()), remark);
    }

    static Tone tone(Diff.Figure figure) {
        double change = figure.relativeChange().orElse(0);
        if (figure.tooFewPauses()) {
            return Tone.MUTED;
        }
        double amount = Math.abs(figure.candidate().orElse(0) - figure.base().orElse(0));
        boolean notable = Math.abs(change) >= NOTABLE_CHANGE
                && amount >= (figure.unit() == Diff.Unit.SHARE ? NOTABLE_SHARE : NOTABLE_NANOS);
        return !decides(figure) || !notable ? Tone.PLAIN : change > 0 ? Tone.WARNING : Tone.GOOD;
    }

    /** Positive if the finding is new or graver, negative if it is gone or milder. */
    static int direction(Diff.FindingChange change) {
        if (change.base().isEmpty() || change.candidate().isEmpty()) {
            return Boolean.compare(change.candidate().isPresent(), change.base().isPresent());
        }
        return change.candidate().get().severity().compareTo(change.base().get().severity());
    }

    private static boolean decides(Diff.Figure figure) {
        return DECIDING.contains(figure.key()) && figure.relativeChange().isPresent() && !figure.tooFewPauses();
    }

    private static List<String> changes(Diff diff, Tone tone) {
        return diff.figures().stream()
                .filter(figure -> tone(figure) == tone)
                .map(figure -> figure.label().toLowerCase(Locale.ROOT) + " "
                        + CellText.percentChange(figure.relativeChange().orElseThrow()))
                .toList();
    }

    private static String sentence(String lead, List<String> items) {
        return items.isEmpty() ? "" : lead + ": " + Phrases.some(items, DECIDING.size()) + ". ";
    }
}
