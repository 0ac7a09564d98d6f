package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Coverage;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Tone;

/** The top of a report of several runs. If not all fit, it keeps those with the gravest findings. */
final class OverviewSection {
    private OverviewSection() {}

    /** Returns the runs to show in full, in the order of the inputs. */
    static List<RunSummary> write(Report report, Function<RunSummary, String> names, PageLimits limits, Page page) {
        List<RunSummary> runs = report.runs();
        page.title(Amounts.count(runs.size(), "run"), List.of());
        ProblemsSection.failures(report.failures(), limits, page);
        ProblemsSection.coverage(report.coverage(), limits, page);
        verdict(runs, report.coverage(), page);
        List<RunSummary> ranked = ranked(runs);
        List<RunSummary> detailed = inOrderOf(runs, PageLimits.first(ranked, limits.runs()));
        if (!runs.isEmpty()) {
            RunTable rows = new RunTable(runs.stream().map(RunSummary::run).toList(), limits);
            List<RunSummary> listed = PageLimits.firstAndCritical(
                    ranked, limits.listedRuns(), run -> FindingsSection.hasCritical(FindingsSection.all(run)));
            inOrderOf(runs, listed).forEach(run -> rows.add(names.apply(run), run));
            PageLimits.countRest(rows.table(), runs.size(), listed.size());
            page.section("Runs");
            page.table(rows.table());
        }
        if (detailed.size() < runs.size()) {
            page.aside("Only the " + Amounts.count(detailed.size(), "run")
                    + " with the gravest findings and highest cost are shown in full.");
        }
        Set<RunSummary> shown = identitySet(detailed);
        List<String> warnings = new ArrayList<>(report.warnings());
        for (RunSummary run : runs) {
            if (!shown.contains(run)) {
                warnings.addAll(run.warnings());
            }
        }
        ProblemsSection.warnings(warnings, limits, page);
        ProblemsSection.missingDetail(runs, limits, page);
        return detailed;
    }

    /** Names for the runs, numbered where several share one, as they do when a JVM restarts within a file. */
    static Function<RunSummary, String> names(List<RunSummary> runs) {
        Map<String, Long> uses =
                runs.stream().collect(Collectors.groupingBy(run -> run.run().name(), Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        IdentityHashMap<RunSummary, String> names = new IdentityHashMap<>();
        for (RunSummary run : runs) {
            String name = run.run().name();
            if (uses.getOrDefault(name, 0L) > 1) {
                names.put(run, name + " (run " + seen.merge(name, 1, Integer::sum) + ")");
            }
        }
        return run -> names.getOrDefault(run, run.run().name());
    }

    private static void verdict(List<RunSummary> runs, Coverage coverage, Page page) {
        long troubled = runs.stream().filter(run -> gravity(run) > 0).count();
        int gravest = runs.stream().mapToInt(OverviewSection::gravity).max().orElse(0);
        String detail = "Each run is reported on its own; --merge adds them up and ranks them.";
        if (troubled == 0 && !coverage.isComplete()) {
            page.verdict(Tone.NOTE, Phrases.PAUSES_ARE_MISSING, detail);
        } else if (troubled == 0) {
            page.verdict(Tone.NOTE, "No run has a warning or a critical finding", detail);
        } else {
            page.verdict(
                    gravest > 1 ? Tone.CRITICAL : Tone.WARNING, Phrases.needAttention(troubled, runs.size()), detail);
        }
    }

    /** 2 with a critical finding, 1 with a warning, else 0. */
    private static int gravity(RunSummary run) {
        Finding gravest = FindingsSection.gravest(FindingsSection.all(run));
        return gravest == null || gravest.severity() == Severity.NOTE
                ? 0
                : gravest.severity() == Severity.WARNING ? 1 : 2;
    }

    private static long longestNanos(RunSummary run) {
        return run.pauses()
                .filter(pauses -> pauses.count() > 0)
                .map(Distribution::max)
                .orElse(0L);
    }

    private static List<RunSummary> ranked(List<RunSummary> runs) {
        record Ranked(RunSummary run, int gravity, double lostShare, long longestNanos) {}
        return runs.stream()
                .map(run -> new Ranked(
                        run,
                        gravity(run),
                        run.pausedShare().orElse(0) + run.cost().stalledShare().orElse(0),
                        longestNanos(run)))
                .sorted(Comparator.comparingInt(Ranked::gravity)
                        .thenComparingDouble(Ranked::lostShare)
                        .thenComparingLong(Ranked::longestNanos)
                        .reversed())
                .map(Ranked::run)
                .toList();
    }

    private static List<RunSummary> inOrderOf(List<RunSummary> runs, List<RunSummary> some) {
        return runs.stream()
                .filter(identitySet(some)::contains)
                .limit(some.size())
                .toList();
    }

    private static Set<RunSummary> identitySet(List<RunSummary> runs) {
        Set<RunSummary> set = Collections.newSetFromMap(new IdentityHashMap<>());
        set.addAll(runs);
        return set;
    }
}
