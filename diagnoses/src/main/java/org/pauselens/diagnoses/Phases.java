package org.pauselens.diagnoses;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;

/**
 * Finds phases by name. In a pause, a phase is no longer than the one that holds it, so the search for a long phase
 * enters only long ones: a few names are compared, of the hundred that a pause can have.
 */
final class Phases {
    static final PhaseNames OBJECT_COPY = PhaseNames.of("Object Copy");

    private static final Phase NO_PHASE = Phase.serial("", 0);

    private Phases() {}

    /** The phase's time on the clock, as far as the input says: that of its slowest worker. */
    static long slowestNanos(Phase phase) {
        WorkerValues workers = phase.workers().orElse(null);
        return workers == null ? phase.durationNanos() : workers.max();
    }

    /** The longest of the named phases, if it reaches the floor. */
    static @Nullable Phase longest(Pause pause, PhaseNames names, long floorNanos) {
        return longest(root(pause), names, floorNanos);
    }

    private static @Nullable Phase longest(Phase parent, PhaseNames names, long floorNanos) {
        List<Phase> phases = parent.children();
        Phase longest = null;
        for (int i = 0; i < phases.size(); i++) {
            Phase phase = phases.get(i);
            if (slowestNanos(phase) >= floorNanos) {
                Phase found = names.contains(phase.name()) ? phase : longest(phase, names, floorNanos);
                if (found != null && (longest == null || slowestNanos(found) > slowestNanos(longest))) {
                    longest = found;
                }
            }
        }
        return longest;
    }

    /** The first of the named phases to reach the floor, with its siblings; none if there is no such phase. */
    static List<Phase> beside(Pause pause, PhaseNames names, long floorNanos) {
        Phase parent = parentOf(root(pause), names, floorNanos);
        return parent == null ? List.of() : parent.children();
    }

    private static @Nullable Phase parentOf(Phase parent, PhaseNames names, long floorNanos) {
        List<Phase> phases = parent.children();
        for (int i = 0; i < phases.size(); i++) {
            Phase phase = phases.get(i);
            if (phase.durationNanos() >= floorNanos) {
                Phase found = names.contains(phase.name()) ? parent : parentOf(phase, names, floorNanos);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    /** The sum of the named phases that reach the floor, without those inside one another. */
    static long sumNanos(Pause pause, PhaseNames names, long floorNanos) {
        return sumNanos(root(pause), names, floorNanos);
    }

    private static long sumNanos(Phase parent, PhaseNames names, long floorNanos) {
        List<Phase> phases = parent.children();
        long nanos = 0;
        for (int i = 0; i < phases.size(); i++) {
            Phase phase = phases.get(i);
            if (phase.durationNanos() < floorNanos) {
                continue;
            }
            if (names.contains(phase.name())) {
                nanos += phase.durationNanos();
            } else if (!phase.children().isEmpty()) {
                nanos += sumNanos(phase, names, floorNanos);
            }
        }
        return nanos;
    }

    /** The searches step from phase to phase, as the compiler knows the class of a phase's lists but not of any list. */
    private static Phase root(Pause pause) {
        return NO_PHASE.withChildren(pause.phases());
    }

    /** Whether there are young pauses and none of them shows any of these phases. */
    static boolean lackedByYoungPauses(RunSummary summary, PhaseNames names) {
        return Runs.youngPauses(summary) > 0 && inYoungPauses(summary, names).isEmpty();
    }

    static List<PhaseSummary> inYoungPauses(RunSummary summary, PhaseNames names) {
        List<PhaseSummary> found = new ArrayList<>();
        for (PauseKind kind : summary.kinds()) {
            if (kind.name().startsWith(Names.Kind.YOUNG)) {
                found.addAll(named(kind.phases(), names));
            }
        }
        return found;
    }

    static List<PhaseSummary> named(List<PhaseSummary> phases, PhaseNames names) {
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
