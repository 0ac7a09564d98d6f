package org.pauselens.launcher.cli.commands.watch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;

/** The figures of the live view, in panels of some width. */
record FigurePanels(int columns) {
    private static final String ABSENT = "-";
    private static final String BARS = "▁▂▃▄▅▆▇█";
    private static final int NAME_WIDTH = 13;
    private static final int WIDE_NAME_WIDTH = 28;
    private static final int FIGURE_WIDTH = 10;

    /** The last minute above the whole run and its costliest kinds. */
    ViewPanel pauses(RunSummary run, Optional<ActivityWindow> recent, int mostKinds) {
        boolean stalls = run.cost().stalledNanos().orElse(0) > 0;
        List<String> rows = new ArrayList<>();
        recent.map(window -> window.last(ActivityWindow.MINUTE_NANOS)).ifPresent(minute -> {
            long[] nanos = minute.durations(ActivityWindow.Sort.PAUSE);
            rows.add(row(
                    "Last minute",
                    stalls,
                    cells(
                            run.pauses().isPresent() ? nanos.length : -1,
                            level -> nanos[(int) Math.ceil(level * nanos.length) - 1],
                            minute.share(ActivityWindow.Sort.PAUSE),
                            minute.share(ActivityWindow.Sort.STALL),
                            minute.allocatedBytesPerSecond())));
        });
        rows.add(row(
                "Whole run",
                stalls,
                cells(
                        run.pauses().map(Distribution::count).orElse(-1L),
                        level -> run.pauses().orElseThrow().quantile(level),
                        run.pausedShare(),
                        run.cost().stalledShare(),
                        run.heap().allocatedBytesPerSecond())));
        for (PauseKind kind : run.kinds().stream()
                .limit(run.kinds().size() > 1 ? mostKinds : 0)
                .toList()) {
            OptionalDouble none = OptionalDouble.empty();
            List<String> cells = cells(kind.durations().count(), kind.durations()::quantile, none, none, none);
            rows.add(row(
                    "  " + kind.name(),
                    stalls,
                    cells.stream().map(cell -> cell.equals(ABSENT) ? "" : cell).toList()));
        }
        return new ViewPanel(
                row("", stalls, List.of("Pauses", "Paused", "Stalled", "p50", "p99", "Max", "Allocation")), rows);
    }

    /** Whether there is room for the names of kinds. */
    boolean isWide() {
        return columns >= WIDE_NAME_WIDTH + 7 * FIGURE_WIDTH;
    }

    private static List<String> cells(
            long count,
            DoubleToLongFunction quantile,
            OptionalDouble paused,
            OptionalDouble stalled,
            OptionalDouble bytesPerSecond) {
        DoubleFunction<String> duration = level -> count > 0 ? Amounts.duration(quantile.applyAsLong(level)) : ABSENT;
        return List.of(
                count < 0 ? ABSENT : Amounts.count(count),
                count < 0 ? ABSENT : text(paused, Amounts::percent),
                text(stalled, Amounts::percent),
                duration.apply(0.5),
                duration.apply(0.99),
                duration.apply(1),
                text(bytesPerSecond, FigurePanels::rate));
    }

    /** As many of the cells as fit. */
    private String row(String name, boolean stalls, List<String> cells) {
        StringBuilder row =
                new StringBuilder(WatchText.format("%-" + (isWide() ? WIDE_NAME_WIDTH : NAME_WIDTH) + "s", name));
        for (int i = 0; i < cells.size(); i++) {
            int width = i == cells.size() - 1 ? FIGURE_WIDTH + 2 : i < 3 ? FIGURE_WIDTH - 2 : FIGURE_WIDTH;
            if ((stalls || i != 2) && row.length() + width <= columns) {
                row.append(WatchText.format("%" + width + "s", cells.get(i)));
            }
        }
        return row.toString().stripTrailing();
    }

    ViewPanel trends(ActivityWindow recent) {
        List<ActivityWindow> parts = recent.parts(Math.max(1, columns - NAME_WIDTH - 17));
        return new ViewPanel(
                "Trends of the last " + Amounts.duration(recent.toNanos() - recent.fromNanos()),
                Stream.of(
                                trend("Heap after", parts, ActivityWindow::afterBytes, Amounts::size),
                                trend("Allocation", parts, ActivityWindow::allocatedBytesPerSecond, FigurePanels::rate))
                        .flatMap(Optional::stream)
                        .toList());
    }

    /** Bars from zero to the highest value. Between two measurements the later one holds, as it covers that time. */
    private static Optional<String> trend(
            String name,
            List<ActivityWindow> parts,
            Function<ActivityWindow, OptionalDouble> measure,
            DoubleFunction<String> words) {
        List<OptionalDouble> values = parts.stream().map(measure).toList();
        OptionalDouble highest =
                values.stream().flatMapToDouble(OptionalDouble::stream).max();
        if (highest.isEmpty()) {
            return Optional.empty();
        }
        char[] bars = new char[values.size()];
        char bar = ' ';
        for (int i = bars.length - 1; i >= 0; i--) {
            if (values.get(i).isPresent()) {
                bar = BARS.charAt((int) Math.round(
                        (BARS.length() - 1) * values.get(i).getAsDouble() / Math.max(1, highest.getAsDouble())));
            }
            bars[i] = bar;
        }
        return Optional.of(
                WatchText.format("%-" + NAME_WIDTH + "s%s up to %s", name, new String(bars), text(highest, words)));
    }

    ViewPanel phases(RunSummary run, int most) {
        long pausedNanos = run.pauses().map(Distribution::sum).orElse(0L);
        return new ViewPanel(
                "Largest phases",
                leaves(run.phases())
                        .filter(phase -> phase.totalNanos() > 0 && pausedNanos > 0)
                        .sorted(Comparator.comparingLong(PhaseSummary::totalNanos)
                                .reversed())
                        .limit(most)
                        .map(phase -> {
                            String share = WatchText.format(
                                    "%6s  ", Amounts.percent((double) phase.totalNanos() / pausedNanos));
                            String path = share + String.join(" > ", phase.path());
                            return path.length() <= columns ? path : share + phase.name();
                        })
                        .toList());
    }

    /** Replaces each phase by its parts if they account for over half of it. */
    private static Stream<PhaseSummary> leaves(List<PhaseSummary> phases) {
        return phases.stream().filter(PhaseSummary::countsTowardParent).flatMap(phase -> {
            List<PhaseSummary> parts = leaves(phase.children()).toList();
            boolean explained =
                    parts.stream().mapToLong(PhaseSummary::totalNanos).sum() > phase.totalNanos() / 2;
            return explained ? parts.stream() : Stream.of(phase);
        });
    }

    private static String rate(double bytesPerSecond) {
        return Amounts.size(bytesPerSecond) + "/s";
    }

    private static String text(OptionalDouble value, DoubleFunction<String> words) {
        return value.isPresent() ? words.apply(value.getAsDouble()) : ABSENT;
    }
}
