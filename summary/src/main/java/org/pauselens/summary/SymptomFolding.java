package org.pauselens.summary;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Severity;

/**
 * Folds each symptom under its root cause, so that one problem is one warning. A folded warning becomes a note. A critical
 * symptom stays critical, and makes its cause so.
 */
final class SymptomFolding {
    private SymptomFolding() {}

    /** The findings must have each cause before its symptoms. They keep their order. */
    static List<Finding> of(List<Finding> ranked) {
        int[] roots = new int[ranked.size()];
        List<Finding> folded = new ArrayList<>(ranked);
        for (int place = 0; place < ranked.size(); place++) {
            Finding finding = ranked.get(place);
            int cause = placeOfCause(ranked, place);
            roots[place] = cause == place ? place : roots[cause];
            if (cause != place) {
                Finding root = folded.get(roots[place]);
                boolean isCritical = finding.severity() == Severity.CRITICAL;
                Severity own = isCritical ? Severity.CRITICAL : Severity.NOTE;
                folded.set(
                        place,
                        finding.toBuilder().symptomOf(root.rule()).severity(own).build());
                folded.set(
                        roots[place],
                        isCritical ? root.toBuilder().severity(own).build() : root);
            }
        }
        return List.copyOf(folded);
    }

    /** The first warning that explains the finding at a place, or that place itself if there is none. */
    private static int placeOfCause(List<Finding> ranked, int place) {
        String rule = ranked.get(place).rule();
        for (int earlier = 0; earlier < place; earlier++) {
            Finding cause = ranked.get(earlier);
            if (cause.severity() != Severity.NOTE
                    && !cause.rule().equals(rule)
                    && cause.explains().contains(rule)) {
                return earlier;
            }
        }
        return place;
    }
}
