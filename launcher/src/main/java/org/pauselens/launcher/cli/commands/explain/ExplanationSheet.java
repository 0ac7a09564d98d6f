package org.pauselens.launcher.cli.commands.explain;

import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.EventList;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.ResultSheet;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionTable;
import org.pauselens.api.summary.SectionUnit;
import org.pauselens.api.summary.SectionValue;

/** Words an {@link Explanation} for people. */
final class ExplanationSheet {
    private static final int MOST_PHASES = 6;
    private static final int MOST_OTHER_RUNS = 10;

    private ExplanationSheet() {}

    /** The first in full, and the pauses of the others in a table. */
    static ResultSheet of(List<Explanation> all) {
        Explanation found = all.get(0);
        List<String> reasons = LikelyReasons.of(found);
        boolean inGap = found.query().moment().isPresent()
                && found.atThatTime(EventList.Track.GAPS).findAny().isPresent();
        ResultSheet.Builder sheet = ResultSheet.builder(
                found.run().run().name(),
                headline(found, inGap),
                reasons.isEmpty() && !inGap,
                detail(found, reasons, inGap));
        Stream.of(atThatTime(found), againstNormal(found), neighbours(found), otherRuns(all.subList(1, all.size())))
                .filter(section ->
                        !section.figures().isEmpty() || !section.tables().isEmpty())
                .forEach(sheet::section);
        ExplanationData.of(all, reasons, inGap).forEach(sheet::data);
        return sheet.build();
    }

    private static String headline(Explanation found, boolean inGap) {
        if (found.distanceNanos() > 0) {
            return (inGap ? "The input lacks " : "There was no pause at ")
                    + found.query().moment().orElseThrow();
        }
        Pause pause = found.pause();
        String took = name(pause) + " took " + Amounts.duration(pause.durationNanos());
        return took
                + found.normalNanos()
                        .filter(normal -> normal > 0 && LikelyReasons.isSlow(found))
                        .map(normal ->
                                ", " + Amounts.fixed((double) pause.durationNanos() / normal, 1) + " times the normal")
                        .orElse("");
    }

    private static String name(Pause pause) {
        return (pause.id().isPresent() ? "GC(" + pause.id().getAsLong() + ") " : "") + pause.kind();
    }

    private static String detail(Explanation found, List<String> reasons, boolean inGap) {
        Pause pause = found.pause();
        StringJoiner text = new StringJoiner(" ");
        String began =
                pause.start().map(start -> " began at " + Amounts.moment(start)).orElse(" has no time");
        if (found.distanceNanos() > 0) {
            text.add("The nearest, " + name(pause) + "," + began + ", " + Amounts.duration(found.distanceNanos())
                    + " away.");
        } else {
            text.add("It" + began + pause.cause().map(cause -> ", for " + cause).orElse("") + ".");
        }
        if (inGap) {
            text.add("The input has a gap at that time, so pauses may be missing.");
        }
        if (reasons.isEmpty()) {
            return (inGap ? text : text.add("Nothing that the input shows was unusual.")).toString();
        }
        return text.add("Likely reason:").add(String.join(" ", reasons)).toString();
    }

    private static SectionContent atThatTime(Explanation found) {
        SectionContent.Builder section = SectionContent.builder("At that time");
        LongSummaryStatistics pauses = found.near().pausesInMoment();
        if (pauses.getCount() > 1) {
            String span = Amounts.duration(found.query().moment().orElseThrow().lengthNanos());
            section.figure(
                    "Pauses",
                    SectionValue.of(Amounts.count(pauses.getCount()) + " in those " + span + ", "
                            + Amounts.duration(pauses.getSum()) + " in all; this is the longest"));
        }
        if (found.stalledNanos() > 0) {
            section.figure("Stalls", SectionValue.of(Amounts.duration(found.stalledNanos()) + " over all threads"));
        }
        found.near()
                .stop()
                .filter(stop -> stop.pauses().size() > 1)
                .ifPresent(stop -> section.figure(
                        "Whole stop",
                        SectionValue.of(Amounts.duration(stop.durationNanos()) + ", "
                                + stop.pauses().size() + " pauses in a row")));
        found.atThatTime(EventList.Track.CYCLES)
                .max(Comparator.comparingLong(EventList.Entry::durationNanos))
                .ifPresent(cycle -> section.figure(
                        "Cycle",
                        SectionValue.of(cycle.kind()
                                + cycle.cause().map(cause -> " (" + cause + ")").orElse("")
                                + stretch(cycle.start(), cycle.durationNanos()))));
        found.episode()
                .ifPresent(episode -> section.figure(
                        "Episode",
                        SectionValue.of(Amounts.percent(episode.pausedShare()) + " paused"
                                + stretch(episode.start(), episode.durationNanos()))));
        for (Finding finding : found.findings().stream().limit(MOST_PHASES).toList()) {
            section.figure(finding.rule(), SectionValue.of(finding.message()));
        }
        return section.build();
    }

    private static String stretch(Timestamp start, long nanos) {
        return ", for " + Amounts.duration(nanos) + " from " + Amounts.moment(start);
    }

    private static SectionContent againstNormal(Explanation found) {
        Pause pause = found.pause();
        String title = found.normalNanos().isPresent()
                ? "Normal is the median of this kind of pause."
                : "It is the only pause of its kind.";
        SectionTable.Builder figures = SectionTable.builder(title, "Figure", "This pause", "Normal");
        figures.row(
                SectionValue.of("Duration"),
                duration(pause.durationNanos()),
                found.normalNanos().map(ExplanationSheet::duration).orElse(SectionValue.absent()));
        for (PauseFigure figure : PauseFigure.values()) {
            found.figure(figure)
                    .ifPresent(amount -> figures.row(
                            SectionValue.of(figure.label),
                            SectionValue.of(figure.unit, amount),
                            SectionValue.of(figure.unit, found.normal(figure).orElse(Double.NaN))));
        }
        SectionContent.Builder section = SectionContent.builder(name(pause) + " against the run's normal")
                .table(figures.build());
        return (pause.phases().isEmpty() ? section : section.table(phases(found))).build();
    }

    private static SectionTable phases(Explanation found) {
        boolean compared = found.typical().isPresent();
        SectionTable.Builder table = SectionTable.builder(
                "A phase's time includes what other workers waited for it."
                        + found.typical()
                                .map(typical -> " Normal here is the average of the pauses near the median, "
                                        + Amounts.duration(typical.nanos()) + ".")
                                .orElse(""),
                "Phase",
                "This pause",
                "Normal",
                "Difference");
        List<Contribution> phases = found.phases();
        List<Contribution> rest = phases.subList(Math.min(MOST_PHASES, phases.size()), phases.size());
        for (Contribution part : phases.subList(0, phases.size() - rest.size())) {
            phaseRow(table, Explanation.phaseName(part), List.of(part), compared);
        }
        if (!rest.isEmpty()) {
            phaseRow(table, "(" + rest.size() + " more)", rest, compared);
        }
        return table.build();
    }

    private static void phaseRow(SectionTable.Builder table, String name, List<Contribution> parts, boolean compared) {
        long nanos = parts.stream().mapToLong(Contribution::comparedNanos).sum();
        long normalNanos = parts.stream().mapToLong(Contribution::baseNanos).sum();
        table.row(
                SectionValue.of(name),
                duration(nanos),
                compared ? duration(normalNanos) : SectionValue.absent(),
                compared ? duration(nanos - normalNanos) : SectionValue.absent());
    }

    private static SectionContent neighbours(Explanation found) {
        SectionContent.Builder section = SectionContent.builder("Neighbours");
        if (found.near().before().isEmpty() && found.near().after().isEmpty()) {
            return section.build();
        }
        SectionTable.Builder table = pauseTable("The pauses before and after, with this one marked.", "Pause");
        found.near().before().forEach(pause -> pauseRow(table, "  " + name(pause), pause));
        pauseRow(table, "> " + name(found.pause()), found.pause());
        found.near().after().forEach(pause -> pauseRow(table, "  " + name(pause), pause));
        return section.table(table.build()).build();
    }

    private static SectionContent otherRuns(List<Explanation> others) {
        SectionTable.Builder table =
                pauseTable("Give one of these inputs alone to explain its pause.", "Run and pause");
        others.stream()
                .limit(MOST_OTHER_RUNS)
                .forEach(
                        other -> pauseRow(table, other.run().run().name() + ": " + name(other.pause()), other.pause()));
        SectionContent.Builder section = SectionContent.builder("In the other runs");
        return (others.isEmpty()
                        ? section
                        : section.table(
                                table.omitted(others.size() - MOST_OTHER_RUNS).build()))
                .build();
    }

    private static SectionTable.Builder pauseTable(String title, String firstColumn) {
        return SectionTable.builder(title, firstColumn, "Began", "Duration", "Heap before", "After");
    }

    private static void pauseRow(SectionTable.Builder table, String name, Pause pause) {
        table.row(
                SectionValue.of(name),
                // The day and the offset are in the first lines.
                pause.start()
                        .map(start ->
                                SectionValue.of(Amounts.moment(start).replaceFirst("^\\S+ (\\d\\d:[\\d:.]+).*", "$1")))
                        .orElse(SectionValue.absent()),
                duration(pause.durationNanos()),
                size(pause.heap().map(Occupancy::beforeBytes)),
                size(pause.heap().map(Occupancy::afterBytes)));
    }

    private static SectionValue duration(long nanos) {
        return SectionValue.of(SectionUnit.DURATION, (double) nanos);
    }

    private static SectionValue size(Optional<Long> bytes) {
        return SectionValue.of(SectionUnit.BYTES, bytes.map(Long::doubleValue).orElse(Double.NaN));
    }
}
