package org.pauselens.summary.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Severity;
import org.pauselens.summary.FindingOrder;

/** Sets the findings of two sides against each other, gravest first. */
final class FindingChanges {
    private FindingChanges() {}

    static List<Diff.FindingChange> of(DiffSide base, DiffSide candidate) {
        Map<String, Finding> before = FindingOrder.gravestByRule(base.summary());
        Map<String, Finding> after = FindingOrder.gravestByRule(candidate.summary());
        return Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .<Diff.FindingChange>map(rule -> new View(
                        rule,
                        Optional.ofNullable(before.get(rule)),
                        Optional.ofNullable(after.get(rule)),
                        blindness(rule, base, before, "the base")
                                .or(() -> blindness(rule, candidate, after, "the new side"))
                                .or(() -> otherSettings(rule, base, candidate))))
                .sorted(Comparator.comparing(FindingChanges::gravest).reversed())
                .toList();
    }

    private static Optional<String> blindness(String rule, DiffSide side, Map<String, Finding> found, String name) {
        return found.containsKey(rule)
                        || (side.wasJudgedBy(rule) && side.coverage().isComplete())
                ? Optional.empty()
                : Optional.of(name + " could not be judged");
    }

    /** The goal bears on the severity of every finding, not only on those about the goal. */
    private static Optional<String> otherSettings(String rule, DiffSide base, DiffSide candidate) {
        if (base.goalNanos() != candidate.goalNanos()) {
            return Optional.of("the goals differ");
        }
        return thresholds(rule, base).equals(thresholds(rule, candidate))
                ? Optional.empty()
                : Optional.of("the thresholds differ");
    }

    private static Map<String, String> thresholds(String rule, DiffSide side) {
        return side.summary().thresholds().entrySet().stream()
                .filter(threshold -> threshold.getKey().startsWith(rule + "."))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private static Severity gravest(Diff.FindingChange change) {
        return Stream.concat(change.base().stream(), change.candidate().stream())
                .map(Finding::severity)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    private record View(
            String rule, Optional<Finding> base, Optional<Finding> candidate, Optional<String> notComparable)
            implements Diff.FindingChange {}
}
