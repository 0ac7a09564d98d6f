package org.pauselens.phases;

import java.util.Set;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;

/** How the lines of one JDK differ from those of the others. */
record JdkDialect(int jdk) {
    static final JdkDialect DEFAULT = new JdkDialect(17);

    private static final Set<String> COUNTS_WITHOUT_COLON_UP_TO_21 = Set.of(
            "Copied Bytes",
            "LAB Waste",
            "LAB Undo Waste",
            "Scanned Nmethods",
            "Merged Inline",
            "Merged ArrayOfCards",
            "Merged Howl",
            "Merged Full",
            "Merged Howl Inline",
            "Merged Howl ArrayOfCards",
            "Merged Howl BitMap",
            "Merged Howl Full",
            "Merged Cards");

    static JdkDialect of(Run run) {
        return new JdkDialect(run.jdkFeature().orElse(DEFAULT.jdk));
    }

    /** JDK 11 does not log its version, but its G1 has a phase that later ones lack. */
    static JdkDialect of(Run run, Pause pause) {
        boolean looksLike11 = run.jdkFeature().isEmpty()
                && pause.phases().stream()
                        .flatMap(phase -> phase.children().stream())
                        .anyMatch(phase -> phase.name().equals("Update RS"));
        return looksLike11 ? new JdkDialect(11) : of(run);
    }

    int titleWidth() {
        return jdk <= 14 ? 25 : 30;
    }

    int decimals() {
        return jdk >= 21 ? 2 : 1;
    }

    boolean hasNoColon(String count) {
        return count.equals("Dead")
                || count.equals("Total")
                || (jdk <= 21 && COUNTS_WITHOUT_COLON_UP_TO_21.contains(count));
    }

    boolean hasSafepointsOnOneLine() {
        return jdk >= 13;
    }

    /** What is added to the title of a pause whose evacuation failed; nothing where that has a line of its own. */
    String evacuationFailure() {
        if (jdk < 21) {
            return "";
        }
        return jdk == 21 ? " (Evacuation Failure)" : " (Evacuation Failure: Allocation)";
    }

    String ageLine(String line) {
        return jdk >= 25 && line.startsWith("Age table") ? "Age table:" : line;
    }
}
