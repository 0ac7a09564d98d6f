package org.pauselens.diagnoses;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;

/** Finds phases by name, for a finding's evidence. */
final class Phases {
    static final Set<String> OBJECT_COPY = Set.of("Object Copy");

    private Phases() {}

    /** The phase's time on the clock, as far as the input says: that of its slowest worker. */
    static long slowestNanos(Phase phase) {
        WorkerValues workers = phase.workers().orElse(null);
        return workers == null ? phase.durationNanos() : workers.max();
    }

    /** The longest of the named phases. */
    static @Nullable Phase longest(Pause pause, Set<String> names) {
        int row = new PhaseFinder(names).longest(pause.phaseTable());
        return row == PhaseFinder.NONE ? null : pause.phaseTable().phase(row);
    }

    /** Whether there are young pauses and none of them shows any of these phases. */
    static boolean lackedByYoungPauses(RunSummary summary, Set<String> names) {
        return Runs.youngPauses(summary) > 0 && inYoungPauses(summary, names).isEmpty();
    }

    static List<PhaseSummary> inYoungPauses(RunSummary summary, Set<String> names) {
        List<PhaseSummary> found = new ArrayList<>();
        for (PauseKind kind : summary.kinds()) {
            if (kind.name().startsWith(Names.Kind.YOUNG)) {
                found.addAll(named(kind.phases(), names));
            }
        }
        return found;
    }

    static List<PhaseSummary> named(List<PhaseSummary> phases, Set<String> names) {
        List<PhaseSummary> found = new ArrayList<>();
        for (PhaseSummary phase : phases) {
            found.addAll(names.contains(phase.name()) ? List.of(phase) : named(phase.children(), names));
        }
        return found;
    }

    static long totalNanos(List<PhaseSummary> phases) {
        long nanos = 0;
        for (PhaseSummary phase : phases) {
            nanos += phase.totalNanos();
        }
        return nanos;
    }

    /** The part of a phase that took longest, if the input has its parts. */
    static @Nullable Phase largestPart(Phase phase) {
        Phase largest = null;
        for (Phase child : phase.children()) {
            if (child.countsTowardParent() && slowestNanos(child) > (largest == null ? 0 : slowestNanos(largest))) {
                largest = child;
            }
        }
        return largest;
    }

    static OptionalLong item(Phase phase, String name) {
        for (WorkItem item : phase.items()) {
            if (item.name().equals(name)) {
                return OptionalLong.of(item.count());
            }
        }
        return OptionalLong.empty();
    }
}
