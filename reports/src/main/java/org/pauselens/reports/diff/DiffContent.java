package org.pauselens.reports.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.ShortNames;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;
import org.pauselens.reports.sections.ContributionTable;
import org.pauselens.reports.sections.FindingsSection;
import org.pauselens.reports.sections.HeadlineSection;
import org.pauselens.reports.sections.Phrases;
import org.pauselens.reports.sections.ProblemsSection;

/** A whole diff: whether the new run is worse, by which figures, and which phases account for it. */
public final class DiffContent {
    private DiffContent() {}

    public static void write(Diff diff, PageLimits limits, Page page) {
        List<String> names = ShortNames.of(List.of(diff.baseName(), diff.candidateName()));
        page.title(names.get(1) + " against " + names.get(0), List.of());
        ProblemsSection.failures(diff.failures(), limits, page);
        ProblemsSection.coverage(diff.coverage(), limits, page);
        VerdictSection.write(diff, page);
        page.facts(List.of(
                side("Base", diff.baseName(), diff.base()), side("New", diff.candidateName(), diff.candidate())));
        if (!diff.notes().isEmpty()) {
            page.list(Tone.NOTE, PageLimits.firstLines(diff.notes(), limits.phaseRows()));
        }
        figures(diff, page);
        page.timelineChart("The base over time", diff.base());
        page.timelineChart("The new run over time", diff.candidate());
        phases(diff, limits, page);
        grownShares(diff, limits, page);
        findings(diff, limits, page);
        Set<String> warnings = new LinkedHashSet<>(diff.warnings());
        warnings.addAll(diff.base().warnings());
        warnings.addAll(diff.candidate().warnings());
        ProblemsSection.warnings(List.copyOf(warnings), limits, page);
    }

    private static Fact side(String label, String name, RunSummary run) {
        List<String> traits = new ArrayList<>(HeadlineSection.traits(run));
        run.pauses().ifPresent(pauses -> traits.add(Amounts.count(pauses.count(), "pause")));
        run.elapsedNanos().ifPresent(nanos -> traits.add(Amounts.duration(nanos)));
        return new Fact(label, name, String.join(", ", traits));
    }

    private static void figures(Diff diff, Page page) {
        Table table = new Table()
                .text("Figure")
                .numbers("Base", "New")
                .gauge("Change")
                .text("");
        double largest = diff.figures().stream()
                .mapToDouble(figure -> Math.abs(figure.relativeChange().orElse(0)))
                .max()
                .orElse(0);
        for (Diff.Figure figure : decidingFirst(diff)) {
            if (figure.base().isPresent() || figure.candidate().isPresent()) {
                OptionalDouble change = figure.relativeChange();
                table.add(
                                figure.label(),
                                value(figure.base(), figure.unit()),
                                value(figure.candidate(), figure.unit()),
                                change.isPresent() ? CellText.percentChange(change.getAsDouble()) : CellText.ABSENT,
                                remark(figure))
                        .bar(Math.abs(change.orElse(0)) / Math.max(1, largest))
                        .tone(tone(figure));
            }
        }
        if (table.rows().isEmpty()) {
            return;
        }
        page.section("Side by side");
        page.table(table);
        Map<String, Distribution> curves = new LinkedHashMap<>();
        diff.base().pauses().filter(pauses -> pauses.count() > 0).ifPresent(pauses -> curves.put("Base", pauses));
        diff.candidate().pauses().filter(pauses -> pauses.count() > 0).ifPresent(pauses -> curves.put("New", pauses));
        page.percentileChart(curves);
    }

    static List<Diff.Figure> decidingFirst(Diff diff) {
        return diff.figures().stream()
                .sorted(Comparator.comparing(figure -> figure.verdict().isEmpty()))
                .toList();
    }

    private static String remark(Diff.Figure figure) {
        return figure.verdict()
                .map(verdict -> verdict == DiffVerdict.INDISTINGUISHABLE
                        ? "within noise"
                        : verdict.name().toLowerCase(Locale.ROOT))
                .orElse(figure.tooFewPauses() ? "too few pauses to tell" : "");
    }

    private static Tone tone(Diff.Figure figure) {
        return figure.verdict()
                .filter(verdict -> verdict != DiffVerdict.INDISTINGUISHABLE)
                .map(VerdictSection::tone)
                .orElse(figure.tooFewPauses() ? Tone.MUTED : Tone.PLAIN);
    }

    static String value(OptionalDouble value, Diff.Unit unit) {
        if (value.isEmpty()) {
            return CellText.ABSENT;
        }
        double amount = value.getAsDouble();
        return switch (unit) {
            case NANOSECONDS -> Amounts.duration(Math.round(amount));
            case SHARE -> Amounts.percent(amount);
            case BYTES -> Amounts.size(amount);
            case BYTES_PER_SECOND -> Phrases.rate(amount);
            case PER_SECOND -> Amounts.threeDigits(amount);
            case CORES -> Amounts.threeDigits(amount);
            case COUNT -> amount == Math.rint(amount) ? Amounts.count((long) amount) : Amounts.threeDigits(amount);
        };
    }

    private static void phases(Diff diff, PageLimits limits, Page page) {
        if (!diff.phases().isEmpty()) {
            long difference = diff.phases().stream()
                    .mapToLong(Contribution::differenceNanos)
                    .sum();
            page.section("What changed in the average pause");
            page.table(ContributionTable.of(diff.phases(), difference, "Base", "New", limits.phaseRows(), limits));
        }
    }

    private static void grownShares(Diff diff, PageLimits limits, Page page) {
        Map<String, Table> tables = new LinkedHashMap<>();
        for (Diff.GrownShare share : PageLimits.first(diff.grownShares(), limits.phaseRows())) {
            tables.computeIfAbsent(
                            share.table(),
                            title -> new Table()
                                    .with(Table.Type.CODE, "Name")
                                    .numbers("Base")
                                    .gauge("New"))
                    .add(share.name(), Amounts.percent(share.base()), Amounts.percent(share.candidate()))
                    .bar(share.candidate());
        }
        tables.forEach((title, table) -> {
            page.section(title + " whose share grew");
            page.table(table);
        });
    }

    private static void findings(Diff diff, PageLimits limits, Page page) {
        if (diff.findings().isEmpty()) {
            return;
        }
        List<Diff.FindingChange> shown =
                PageLimits.firstAndCritical(diff.findings(), limits.phaseRows(), DiffContent::isCritical);
        Table table = new Table().text("Rule", "Base", "New", "");
        for (Diff.FindingChange change : shown) {
            table.add(
                    change.rule(), severity(change.base(), change), severity(change.candidate(), change), word(change));
        }
        PageLimits.countRest(table, diff.findings().size(), shown.size());
        page.section("Findings");
        page.table(table);
        int place = 0;
        for (Diff.FindingChange change : shown) {
            if (VerdictSection.direction(change) > 0 || (change.notComparable().isPresent() && isCritical(change))) {
                page.card(FindingsSection.card(change.candidate().orElseThrow(), "in the new run", place++, limits));
            }
        }
    }

    private static boolean isCritical(Diff.FindingChange change) {
        return change.candidate()
                .filter(finding -> finding.severity() == Severity.CRITICAL)
                .isPresent();
    }

    private static String word(Diff.FindingChange change) {
        int direction = VerdictSection.direction(change);
        if (direction == 0) {
            return change.notComparable().orElse("");
        }
        return change.base().isEmpty()
                ? "new"
                : change.candidate().isEmpty() ? "gone" : direction > 0 ? "worse" : "better";
    }

    private static String severity(Optional<Finding> finding, Diff.FindingChange change) {
        return finding.map(found -> Tone.of(found.severity()).word())
                .orElse(change.notComparable().isPresent() ? CellText.ABSENT : "none");
    }
}
