package org.pauselens.sources.unified.phases;

import java.util.List;
import java.util.Set;
import org.pauselens.api.event.Phase;

/**
 * Finds the children of a closing line such as {@code Class Unloading 0.2ms}. They are the lines before it, back to its
 * start; but starts have a tag of their own, which is seldom on. Then only HotSpot's known structure can tell, and a
 * phase that is not known has no children.
 */
public final class PhaseNesting {
    /** The steps of a full collection. They follow one another, and all else is inside one of them. */
    private static final Set<String> STAGES = Set.of(
            "Phase 1: Mark live objects",
            "Phase 2: Compute new object addresses",
            "Phase 2: Prepare for compaction",
            "Phase 2: Prepare compaction",
            "Phase 3: Adjust pointers",
            "Phase 4: Move objects",
            "Phase 4: Compact heap",
            "Phase 5: Reset Metadata",
            "Marking Phase",
            "Summary Phase",
            "Forward",
            "Adjust Roots",
            "Adjust Pointers",
            "Compaction Phase",
            "Post Compact");

    private static final Set<String> CLASS_UNLOADING = Set.of(
            "ClassLoaderData",
            "Dictionary",
            "ProtectionDomainCacheTable",
            "ResolvedMethodTable",
            "Trigger cleanups",
            "G1 Complete Cleaning",
            "Purge Unlinked NMethods",
            "Unregister NMethods",
            "Free Code Blobs",
            "Purge Class Loader Data");

    private static final String REFERENCES = "Reference Processing";
    private static final long ROUNDING_NANOS = 100_000;

    private PhaseNesting() {}

    /** Whether it is the name of a step of a full collection. */
    public static boolean isStage(String name) {
        return STAGES.contains(name);
    }

    /** The index of the first child among the phases so far, of which those from {@code firstRow} on were rows. */
    static int firstChild(String name, long nanos, List<Phase> phases, int firstRow) {
        int first = phases.size();
        while (first > 0 && isChild(name, nanos, phases.get(first - 1), first > firstRow)) {
            first--;
        }
        return first;
    }

    private static boolean isChild(String parent, long parentNanos, Phase phase, boolean isRow) {
        if (phase.durationNanos() > parentNanos + ROUNDING_NANOS) {
            return false;
        }
        if (STAGES.contains(parent)) {
            return !STAGES.contains(phase.name());
        }
        if (parent.contains("Class Unloading")) {
            return CLASS_UNLOADING.contains(phase.name());
        }
        return isRow
                && (phase.name().equals(REFERENCES) ? parent.endsWith(REFERENCES) : parent.endsWith("Weak Processing"));
    }

    /** Reference processing is logged twice, as a row with the details and then as a closing line. */
    static boolean repeats(String name, Phase onlyChild) {
        return name.endsWith(onlyChild.name());
    }
}
