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
final class MissingDetails {
    private static final Set<String> JVM_FORMATS = Set.of(Names.Format.UNIFIED, Names.Format.LEGACY, Names.Format.JFR);

    private MissingDetails() {}

    static List<MissingDetail> of(RunSummary summary) {
        Run run = summary.run();
        if (!JVM_FORMATS.contains(run.format().orElse(""))) {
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
        List<MissingDetail> missing = new ArrayList<>();
        for (LogDetail detail : lacking) {
            missing.add(detail.missingFrom(run));
        }
        return oncePerOption(missing);
    }

    private static void addByCollector(RunSummary summary, List<LogDetail> lacking) {
        String collector = summary.run().collector().orElse("");
        String format = summary.run().format().orElse("");
        if (collector.equals(Names.Collector.SHENANDOAH) && summary.phases().isEmpty()) {
            lacking.add(LogDetail.SHENANDOAH_PHASES);
        }
        boolean young = false;
        boolean youngPhases = false;
        boolean youngWorkers = false;
        for (PauseKind kind : summary.kinds()) {
            if (kind.name().startsWith(Names.Kind.YOUNG)) {
                young = true;
                youngPhases |= !kind.phases().isEmpty();
                youngWorkers |= hasWorkers(kind.phases());
            }
        }
        if (!young) {
            return;
        }
        if (!format.equals(Names.Format.JFR)
                && summary.cpu().isEmpty()
                && summary.heap().promotedBytes().isEmpty()) {
            lacking.add(LogDetail.BASICS);
        }
        boolean parallel = collector.equals(Names.Collector.PARALLEL);
        if (collector.equals(Names.Collector.G1)
                ? !youngWorkers
                : parallel && format.equals(Names.Format.UNIFIED) && !youngPhases) {
            lacking.add(LogDetail.SUB_PHASES);
        }
        // Parallel logs a threshold and never a table.
        if (summary.tenuring().isEmpty()
                || (!parallel && summary.tenuring().get().tables() == 0)) {
            lacking.add(LogDetail.AGES);
        }
    }

    private static boolean hasWorkers(List<PhaseSummary> phases) {
        for (PhaseSummary phase : phases) {
            if (phase.maxWorkers().isPresent() || hasWorkers(phase.children())) {
                return true;
            }
        }
        return false;
    }

    /** Joins the details that one option adds, under the first one's description. */
    static List<MissingDetail> oncePerOption(List<MissingDetail> details) {
        Map<String, MissingDetail> byOption = new LinkedHashMap<>();
        for (MissingDetail detail : details) {
            MissingDetail first = byOption.getOrDefault(detail.option(), detail);
            Set<String> rules = new TreeSet<>(first.rules());
            rules.addAll(detail.rules());
            byOption.put(detail.option(), first.withRules(List.copyOf(rules)));
        }
        return List.copyOf(byOption.values());
    }
}
