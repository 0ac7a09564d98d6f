package org.pauselens.openj9.rules;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** A rule that judges the runs of OpenJ9 and no others. */
public abstract class OpenJ9Rule implements Rule {
    static final String GC_OVERHEAD = "gc-overhead";
    private static final String PAUSE_GOAL = "pause-goal";

    private final String name;
    private final String description;
    private final List<Threshold> thresholds;

    OpenJ9Rule(String name, String description, Threshold... thresholds) {
        this.name = name;
        this.description = description;
        this.thresholds = List.of(thresholds);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final List<Threshold> thresholds() {
        return thresholds;
    }

    @Override
    public final boolean skips(Run run) {
        return !run.vm().orElse("").equals(Names.Vm.OPENJ9);
    }

    /** A finding that cites some pauses, with their time at stake. */
    final Finding.Builder finding(Severity severity, String message, CitedPauses pauses) {
        return Finding.builder(name, severity, message).gcIds(pauses.ids()).atStakeNanos(pauses.nanos());
    }

    /** The pause that ends concurrent marking is a global collection too. */
    static boolean isGlobal(Pause pause) {
        return pause.isFull() || pause.marks().contains(Names.Mark.INCLUDES_SWEEP);
    }

    /** The largest count of this name in any phase of a pause, or 0. */
    static long largestCount(Pause pause, String name) {
        return pause.phases().stream()
                .flatMap(phase -> phase.items().stream())
                .filter(item -> item.name().equals(name))
                .mapToLong(WorkItem::count)
                .max()
                .orElse(0);
    }

    /** The rules that a finding explains: these, and a missed goal if it cites the run's longest pause. */
    static Set<String> symptoms(CitedPauses pauses, RunSummary summary, String... rules) {
        Set<String> explained = new TreeSet<>(List.of(rules));
        if (pauses.hasLongestPause(summary)) {
            explained.add(PAUSE_GOAL);
        }
        return explained;
    }
}
