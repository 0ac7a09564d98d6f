package org.pauselens.tuning.rules;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The rules whose findings follow from a heap that its live set crowds. */
final class HeapSymptoms {
    private static final List<String> RULES = List.of(
            "thrashing",
            "full-gc",
            "evacuation-failure",
            "allocation-stall",
            "pacing",
            "degenerated-gc",
            "continuous-marking",
            "premature-promotion",
            "mixed-pauses",
            "fragmentation");

    private HeapSymptoms() {}

    /** A new set of them and some more. */
    static Set<String> and(String... others) {
        Set<String> rules = new LinkedHashSet<>(RULES);
        Collections.addAll(rules, others);
        return rules;
    }
}
