package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pauselens.api.event.Names;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** The phase tree over all pauses, with its negligible phases folded. */
final class PhasesSection {
    /** Below this, a remainder is only the rounding of the figures in the log. */
    private static final double LEAST_REMAINDER_SHARE = 0.02;

    /** The same for parts that exceed their whole, where many are each rounded. */
    private static final double LEAST_EXCESS_SHARE = 0.1;

    private final Table table = new Table().text("Phase").numbers("Total").gauge("Share");
    private final Map<String, Set<String>> kindsByPhase = new HashMap<>();
    private final long pausedNanos;
    private final long leastNanos;
    private int folded;
    private boolean overfull;

    private PhasesSection(long pausedNanos, long leastNanos) {
        this.pausedNanos = pausedNanos;
        this.leastNanos = leastNanos;
        table.numbers("p99", "Max", "Balance").text("In pauses").dispensable("In pauses");
    }

    static void write(RunSummary run, PageLimits limits, Page page) {
        if (run.phases().isEmpty() || run.pauses().isEmpty()) {
            return;
        }
        long pausedNanos = run.pauses().get().sum();
        PhasesSection tree = new PhasesSection(pausedNanos, leastNanos(flat(run.phases()), pausedNanos, limits));
        tree.addTopLevel(run);
        page.detailSection("Where the pause time went");
        page.table(tree.table);
        List<String> remarks = new ArrayList<>();
        if (tree.table.shownColumns().stream()
                .anyMatch(column -> column.heading().equals("Balance"))) {
            remarks.add("Balance is the slowest worker's time over the average.");
        }
        if (tree.overfull) {
            remarks.add("Some phases, as the JVM logged them, add up to more than the pause or phase that holds them.");
        }
        if (tree.folded > 0) {
            remarks.add(Amounts.count(tree.folded, "smaller phase") + " folded.");
        }
        if (!remarks.isEmpty()) {
            page.aside(String.join(" ", remarks));
        }
    }

    /** Every phase of a tree, parents first. */
    static List<PhaseSummary> flat(List<PhaseSummary> phases) {
        List<PhaseSummary> all = new ArrayList<>();
        for (PhaseSummary phase : phases) {
            all.add(phase);
            all.addAll(flat(phase.children()));
        }
        return all;
    }

    /** The total that a phase needs to be shown: not negligible, and among the largest. */
    private static long leastNanos(List<PhaseSummary> all, long pausedNanos, PageLimits limits) {
        long least = limits.negligibleShare() == 0 ? Long.MIN_VALUE : (long) (limits.negligibleShare() * pausedNanos);
        if (all.size() <= limits.phaseRows()) {
            return least;
        }
        long[] totals = all.stream()
                .mapToLong(phase -> phase.countsTowardParent() ? phase.totalNanos() : 0)
                .sorted()
                .toArray();
        return Math.max(least, totals[totals.length - limits.phaseRows() - 1] + 1);
    }

    private void addTopLevel(RunSummary run) {
        long withoutPhasesNanos = 0;
        Set<String> families = new HashSet<>();
        for (PauseKind kind : run.kinds()) {
            // G1's four kinds of young pause have the same phases.
            String family = kind.name().startsWith(Names.Kind.YOUNG) ? Names.Kind.YOUNG : kind.name();
            families.add(family);
            withoutPhasesNanos += kind.phases().isEmpty() ? kind.durations().sum() : 0;
            for (PhaseSummary phase : kind.phases()) {
                kindsByPhase
                        .computeIfAbsent(phase.name(), name -> new LinkedHashSet<>())
                        .add(family);
            }
        }
        if (families.size() == 1) {
            kindsByPhase.clear();
        }
        add(run.phases(), pausedNanos - withoutPhasesNanos, 0, false);
        addRemainder("(pauses without phases)", withoutPhasesNanos, 0);
    }

    private void add(List<PhaseSummary> phases, long parentNanos, int depth, boolean isInFolded) {
        long remainder = parentNanos;
        boolean workersMayWait = false;
        for (PhaseSummary phase : phases) {
            remainder -= phase.countsTowardParent() ? phase.totalNanos() : 0;
            workersMayWait |= phase.workerBalance().isPresent();
            boolean isFolded = isInFolded
                    || phase.totalNanos() < leastNanos
                    || (!phase.countsTowardParent() && leastNanos > Long.MIN_VALUE);
            folded += isFolded ? 1 : 0;
            addRow(phase, depth).foldedIf(isFolded);
            if (!phase.children().isEmpty()) {
                add(phase.children(), phase.totalNanos(), depth + 1, isFolded);
            }
        }
        if (isInFolded) {
            return;
        }
        overfull |= -remainder > Math.max(LEAST_REMAINDER_SHARE * pausedNanos, LEAST_EXCESS_SHARE * parentNanos);
        // Under a phase whose children took no time at all, the remainder would only repeat its row.
        if (depth == 0 || remainder < parentNanos) {
            addRemainder(workersMayWait ? "(waiting or unexplained)" : Phrases.UNEXPLAINED, remainder, depth);
        }
    }

    private void addRemainder(String name, long nanos, int depth) {
        if (nanos >= leastNanos && nanos > LEAST_REMAINDER_SHARE * pausedNanos) {
            table.add(name, Amounts.duration(nanos), CellText.share(nanos, pausedNanos))
                    .depth(depth)
                    .bar((double) nanos / pausedNanos)
                    .tone(Tone.MUTED);
        }
    }

    private Table.Row addRow(PhaseSummary phase, int depth) {
        boolean counts = phase.countsTowardParent();
        return table.add(
                        counts ? phase.name() : phase.name() + " (not in the sum)",
                        Amounts.duration(phase.totalNanos()),
                        counts ? CellText.share(phase.totalNanos(), pausedNanos) : "",
                        Phrases.quantile(phase.durations(), 0.99),
                        Phrases.quantile(phase.durations(), 1),
                        phase.workerBalance().isPresent() ? CellText.ratio(phase.workerBalance()) : "",
                        depth == 0
                                ? Phrases.some(List.copyOf(kindsByPhase.getOrDefault(phase.name(), Set.of())), 2)
                                : "")
                .depth(depth)
                .bar(counts ? (double) phase.totalNanos() / pausedNanos : 0)
                .tone(counts ? Tone.PLAIN : Tone.MUTED);
    }
}
