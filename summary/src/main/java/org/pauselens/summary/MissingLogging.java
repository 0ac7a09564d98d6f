package org.pauselens.summary;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;

/** Works out which logging options would have told more about a run. */
public final class MissingLogging {

    private MissingLogging() {}

    public static List<MissingDetail> of(RunSummary summary) {
        Run run = summary.run();
        if (!run.isHotSpot()) {
            return List.of();
        }
        List<LogDetail> lacking = new ArrayList<>();
        if (summary.pauses().isEmpty()) {
            lacking.add(LogDetail.PAUSES);
        } else if (summary.pauses().get().count() == 0) {
            return List.of();
        }
        if (summary.elapsedNanos().isEmpty()) {
            lacking.add(LogDetail.TIMESTAMPS);
        }
        addByCollector(summary, lacking);
        if (summary.safepoints().isEmpty()) {
            lacking.add(LogDetail.SAFEPOINTS);
        }
        return eachOnce(lacking.stream().map(detail -> detail.missingFrom(run)).toList());
    }

    private static void addByCollector(RunSummary summary, List<LogDetail> lacking) {
        String collector = summary.run().collector().orElse("");
        String format = summary.run().format().orElse("");
        if (collector.equals(Names.Collector.SHENANDOAH) && summary.phases().isEmpty()) {
            lacking.add(LogDetail.SHENANDOAH_PHASES);
        }
        List<PauseKind> young = summary.kinds().stream()
                .filter(kind -> kind.name().startsWith(Names.Kind.YOUNG))
                .toList();
        List<PhaseSummary> youngPhases =
                young.stream().flatMap(kind -> kind.phases().stream()).toList();
        if (young.isEmpty()) {
            return;
        }
        if (!format.equals(Names.Format.JFR)
                && summary.cpu().isEmpty()
                && summary.heap().promotedBytes().isEmpty()) {
            lacking.add(LogDetail.BASICS);
        }
        boolean parallel = collector.equals(Names.Collector.PARALLEL);
        if (collector.equals(Names.Collector.G1)
                ? !hasWorkers(youngPhases)
                : parallel && format.equals(Names.Format.UNIFIED) && youngPhases.isEmpty()) {
            lacking.add(format.equals(Names.Format.JFR) ? LogDetail.WORKERS : LogDetail.SUB_PHASES);
        }
        // Parallel logs a threshold and never a table.
        if (summary.tenuring().isEmpty()
                || (!parallel && summary.tenuring().get().tables() == 0)) {
            lacking.add(LogDetail.AGES);
        }
    }

    private static boolean hasWorkers(List<PhaseSummary> phases) {
        return phases.stream().anyMatch(phase -> phase.maxWorkers().isPresent() || hasWorkers(phase.children()));
    }

    /** Joins the details of one description and option, and leaves out those that no known option gives. */
    static List<MissingDetail> eachOnce(List<MissingDetail> details) {
        Map<MissingDetail, Set<String>> rules = new LinkedHashMap<>();
        for (MissingDetail detail : details) {
            rules.computeIfAbsent(detail.withRules(List.of()), key -> new TreeSet<>())
                    .addAll(detail.rules());
        }
        return rules.entrySet().stream()
                .filter(entry -> !entry.getKey().option().isEmpty())
                .map(entry -> entry.getKey().withRules(List.copyOf(entry.getValue())))
                .toList();
    }
}
