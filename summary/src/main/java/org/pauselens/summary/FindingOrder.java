package org.pauselens.summary;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.totals.NamedSequences;

/** Orders findings by severity and time at stake, but puts each cause before the symptoms that it explains. */
public final class FindingOrder {
    private FindingOrder() {}

    static List<Finding> of(List<Finding> findings) {
        List<Finding> waiting = new ArrayList<>(findings);
        waiting.sort(FindingOrder::gravestFirst);
        List<Finding> ranked = new ArrayList<>();
        while (!waiting.isEmpty()) {
            place(waiting.remove(0), waiting, ranked);
        }
        return List.copyOf(ranked);
    }

    /** Each rule's gravest finding in a run and in those that were merged into it. */
    public static Map<String, Finding> gravestByRule(RunSummary run) {
        Map<String, Finding> byRule = new LinkedHashMap<>();
        Stream.concat(run.findings().stream(), run.members().stream().flatMap(member -> member.findings().stream()))
                .forEach(finding -> byRule.merge(finding.rule(), finding, (a, b) -> gravestFirst(a, b) <= 0 ? a : b));
        return byRule;
    }

    static int gravestFirst(Finding a, Finding b) {
        return a.severity() != b.severity()
                ? b.severity().compareTo(a.severity())
                : NamedSequences.byTotal(
                        a.atStakeNanos().orElse(0), a.rule(), b.atStakeNanos().orElse(0), b.rule());
    }

    /** A finding leaves the waiting list before its causes are placed, so two that explain each other cannot loop. */
    private static void place(Finding finding, List<Finding> waiting, List<Finding> ranked) {
        int index = 0;
        while (index < waiting.size()) {
            if (waiting.get(index).explains().contains(finding.rule())) {
                place(waiting.remove(index), waiting, ranked);
                index = 0;
            } else {
                index++;
            }
        }
        ranked.add(finding);
    }
}
