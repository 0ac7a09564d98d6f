package org.pauselens.diagnoses.facts;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;

/** Finds phases by name, for a finding's evidence. */
public final class PhaseLookup {
    public static final Set<String> OBJECT_COPY = Set.of("Object Copy");

    /** Outside G1, a legacy log has only the last four. Other logs nest those in one of the first four. */
    public static final Set<String> REFERENCE_PROCESSING = Set.of(
            "Reference Processing",
            "Ref Proc",
            "GC ref-proc",
            "weak refs processing",
            "SoftReference",
            "WeakReference",
            "FinalReference",
            "PhantomReference");

    private PhaseLookup() {}

    /** The time of the phase's slowest worker, or its duration if the input does not list workers. */
    public static long slowestNanos(Phase phase) {
        WorkerValues workers = phase.workers().orElse(null);
        return workers == null ? phase.durationNanos() : workers.max();
    }

    /** The longest of the named phases. */
    public static @Nullable Phase longest(Pause pause, Set<String> names) {
        int row = new PhaseFinder(names).longest(pause.phaseTable());
        return row == PhaseFinder.NONE ? null : pause.phaseTable().phase(row);
    }

    /** Whether there are young pauses and none of them shows any of these phases. */
    public static boolean lackedByYoungPauses(RunSummary summary, Set<String> names) {
        return RunLookup.youngPauses(summary) > 0
                && inYoungPauses(summary, names).isEmpty();
    }

    public static List<PhaseSummary> inYoungPauses(RunSummary summary, Set<String> names) {
        return RunLookup.kinds(summary, Names.Kind.YOUNG)
                .flatMap(kind -> named(kind.phases(), names))
                .toList();
    }

    private static Stream<PhaseSummary> named(List<PhaseSummary> phases, Set<String> names) {
        return phases.stream()
                .flatMap(phase -> names.contains(phase.name()) ? Stream.of(phase) : named(phase.children(), names));
    }

    /** The part of a phase that took longest, if the input has its parts. */
    public static @Nullable Phase largestPart(Phase phase) {
        return phase.children().stream()
                .filter(child -> child.countsTowardParent() && slowestNanos(child) > 0)
                .max(Comparator.comparingLong(PhaseLookup::slowestNanos))
                .orElse(null);
    }

    public static OptionalLong item(Phase phase, String name) {
        return phase.items().stream()
                .filter(item -> item.name().equals(name))
                .mapToLong(WorkItem::count)
                .findFirst();
    }
}
