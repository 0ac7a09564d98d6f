package org.pauselens.tuning.command;

import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.JavaCommand;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.ResultSheet;
import org.pauselens.api.summary.ScatterPlot;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionTable;
import org.pauselens.api.summary.SectionUnit;
import org.pauselens.api.summary.SectionValue;
import org.pauselens.tuning.search.Confirmation;
import org.pauselens.tuning.search.Objective;
import org.pauselens.tuning.search.SearchOutcome;
import org.pauselens.tuning.search.SearchTarget;
import org.pauselens.tuning.search.Trial;
import org.pauselens.tuning.trial.TrialFigures;

/** Words the result of a tuning: the verdict, the command to use, before and after, and every trial. */
record TuneResult(
        JavaCommand command, SearchTarget target, SearchOutcome outcome, ProgramBench bench, boolean wasInterrupted) {
    ResultSheet sheet() {
        boolean isBetter = outcome.isBetter();
        Optional<Action> best = outcome.best().map(bench::changeOf);
        Optional<Action> unconfirmed =
                best.filter(change -> wasInterrupted && outcome.confirmation().isEmpty());
        String detail = isBetter
                ? gains(outcome.confirmation().orElseThrow())
                : wasInterrupted && outcome.confirmation().isEmpty()
                        ? afterInterrupt()
                        : outcome.objection().orElseThrow() + " Keep the flags as they are.";
        ResultSheet.Builder sheet = ResultSheet.builder(
                "Tuning for " + target.objective().word(), headline(unconfirmed.isPresent()), isBetter, detail);
        best.filter(change -> isBetter).or(() -> unconfirmed).ifPresent(change -> toPaste(change, sheet));
        outcome.confirmation().ifPresent(runs -> sheet.section(beforeAndAfter(runs)));
        return sheet.section(trialTable())
                .plot(plot())
                .data("schema", 1)
                .data("verdict", isBetter ? "better" : "indistinguishable")
                .data("objective", target.objective().word())
                .data("summary", detail)
                .data("best", best.filter(change -> isBetter).map(TuneData::change))
                .data("command", best.filter(change -> isBetter).map(change -> ShellText.of(command.changed(change))))
                .data("interrupted", wasInterrupted)
                .data("unconfirmed", unconfirmed.map(TuneData::change))
                .data("before", outcome.confirmation().map(runs -> TuneData.spread(runs.before())))
                .data("after", outcome.confirmation().map(runs -> TuneData.spread(runs.after())))
                .data(
                        "trials",
                        bench.trials().stream()
                                .map(trial -> TuneData.trial(trial, bench.changeOf(trial.setup())))
                                .toList())
                .build();
    }

    private String headline(boolean hasUnconfirmed) {
        if (outcome.isBetter()) {
            return target.objective() == Objective.FOOTPRINT
                    ? "A smaller heap was found and confirmed"
                    : "Better flags were found and confirmed";
        }
        if (hasUnconfirmed) {
            return "Interrupted: the best flags so far are unconfirmed";
        }
        return wasInterrupted
                ? "Interrupted: nothing was better so far"
                : "Indistinguishable: no flags were reliably better";
    }

    private String afterInterrupt() {
        return "The tuning was stopped after " + Amounts.count(bench.trials().size(), "run")
                + ". The best of single runs is partly luck.";
    }

    private void toPaste(Action change, ResultSheet.Builder sheet) {
        if (!change.add().isEmpty()) {
            sheet.toPaste("Add", String.join(" ", change.add()));
        }
        if (!change.remove().isEmpty()) {
            sheet.toPaste("Remove", String.join(" ", change.remove()));
        }
        sheet.toPaste("Run", ShellText.of(command.changed(change)));
    }

    /** What fell and what rose beyond noise. */
    private String gains(Confirmation runs) {
        String fell = changes(runs, DiffVerdict.BETTER);
        String rose = changes(runs, DiffVerdict.WORSE);
        boolean missesGoal = target.objective() == Objective.LATENCY
                && runs.after().stream().anyMatch(run -> run.longestWaitNanos() > target.goalNanos());
        return "In " + Amounts.count(runs.after().size(), "fresh run") + " against as many of the original: " + fell
                + ". "
                + (rose.isEmpty() ? "Nothing rose beyond noise." : "What it gives up: " + rose + ".")
                + (missesGoal ? " The goal of " + Amounts.duration(target.goalNanos()) + " is still missed." : "");
    }

    private String changes(Confirmation runs, DiffVerdict direction) {
        return Stream.of(ShownFigure.values())
                .filter(figure -> verdict(runs, figure) == direction)
                .map(figure -> figure.label.substring(0, 1).toLowerCase(Locale.ROOT) + figure.label.substring(1) + " "
                        + change(runs, figure))
                .collect(Collectors.joining(", "));
    }

    /** A heap is set, not measured, so any change of it beyond rounding is real. */
    private DiffVerdict verdict(Confirmation runs, ShownFigure figure) {
        double ratio = runs.ratio(figure.reader);
        if (figure == ShownFigure.HEAP && Math.abs(ratio - 1) > 0.05) {
            return ratio < 1 ? DiffVerdict.BETTER : DiffVerdict.WORSE;
        }
        return runs.verdict(figure.reader, bench);
    }

    private static String change(Confirmation runs, ShownFigure figure) {
        double ratio = runs.ratio(figure.reader);
        return Double.isNaN(ratio)
                ? "0%"
                : Double.isInfinite(ratio) ? "from 0" : (ratio > 1 ? "+" : "") + Math.round(100 * (ratio - 1)) + "%";
    }

    private SectionContent beforeAndAfter(Confirmation runs) {
        SectionTable.Builder table = SectionTable.builder(
                "The mean and range of the fresh runs", "Figure", "Original", "Best flags", "Change", "Verdict");
        for (ShownFigure figure : ShownFigure.values()) {
            table.row(
                    SectionValue.of(figure.label),
                    spread(runs.before(), figure),
                    spread(runs.after(), figure),
                    SectionValue.of(change(runs, figure)),
                    SectionValue.of(verdict(runs, figure).name().toLowerCase(Locale.ROOT)));
        }
        return SectionContent.builder("Before and after").table(table.build()).build();
    }

    private static SectionValue spread(List<TrialFigures> runs, ShownFigure figure) {
        LongSummaryStatistics amounts = runs.stream().mapToLong(figure.reader).summaryStatistics();
        return SectionValue.of(figure.shown(amounts.getAverage())
                + (amounts.getMin() == amounts.getMax()
                        ? ""
                        : " (" + figure.shown((double) amounts.getMin()) + " to "
                                + figure.shown((double) amounts.getMax()) + ")"));
    }

    private SectionContent trialTable() {
        SectionTable.Builder figures = SectionTable.builder(
                "What each run cost", "Run", "Collector", "Heap", "Time", "CPU", "GC CPU", "Longest", "Trouble");
        SectionTable.Builder flags = SectionTable.builder("Why each run was made", "Run", "Reason", "Flags");
        for (Trial trial : bench.trials()) {
            SectionValue number = SectionValue.of(SectionUnit.NUMBER, trial.number());
            Optional<TrialFigures> known = trial.result().map(Trial.Result::figures);
            Function<ShownFigure, SectionValue> cell =
                    figure -> known.map(figure::of).orElse(SectionValue.absent());
            figures.row(
                    number,
                    SectionValue.of(known.map(TrialFigures::collector).orElse("")),
                    cell.apply(ShownFigure.HEAP),
                    cell.apply(ShownFigure.TIME),
                    cell.apply(ShownFigure.CPU),
                    cell.apply(ShownFigure.COLLECTOR_CPU),
                    cell.apply(ShownFigure.LONGEST_WAIT),
                    SectionValue.of(
                            trial.isLost()
                                    ? "lost: " + trial.failure()
                                    : trial.figures().trouble().orElse("")));
            flags.row(
                    number,
                    SectionValue.of(trial.reason()),
                    SectionValue.of(ShellText.of(bench.changeOf(trial.setup()))));
        }
        return SectionContent.builder("Trials")
                .table(figures.build())
                .table(flags.build())
                .build();
    }

    private ScatterPlot plot() {
        ShownFigure cost =
                target.objective() == Objective.LATENCY ? ShownFigure.LONGEST_WAIT : ShownFigure.COLLECTOR_CPU;
        return ScatterPlot.of(
                "heap",
                cost.label,
                bench.trials().stream()
                        .filter(trial -> !trial.isLost())
                        .map(trial -> ScatterPlot.Point.of(
                                trial.figures().collector(),
                                "Run " + trial.number() + ", " + trial.reason(),
                                ShownFigure.HEAP.of(trial.figures()),
                                cost.of(trial.figures())))
                        .toList());
    }
}
