package org.pauselens.launcher.cli.commands.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;

/** The prescription and the findings so far. A sentence is shown whole or not at all. */
final class AdvicePanel {
    private AdvicePanel() {}

    static ViewPanel of(RunSummary run, int columns, int mostLines) {
        List<String> lines = new ArrayList<>();
        Action change = run.prescription().map(Prescription::change).orElse(null);
        if (change != null) {
            addArguments("Add", change.add(), columns, lines);
            addArguments("Remove", change.remove(), columns, lines);
        }
        List<Finding> causes = run.findings().stream()
                .filter(finding -> finding.symptomOf().isEmpty())
                .toList();
        List<String> unshown = new ArrayList<>();
        for (Finding finding : causes) {
            List<String> message = WatchText.wrapped(
                    finding.severity().name().toLowerCase(Locale.ROOT) + ": " + finding.message(), columns);
            List<String> advice = finding.advice().stream()
                    .limit(1)
                    .flatMap(first -> WatchText.wrapped("  Try: " + first, columns).stream())
                    .toList();
            // One line stays free to count the findings that do not fit.
            int room = mostLines - lines.size() - (causes.size() > 1 ? 1 : 0);
            if (!unshown.isEmpty() || message.size() > room) {
                unshown.add(finding.rule());
            } else {
                lines.addAll(message);
                lines.addAll(message.size() + advice.size() <= room ? advice : List.of());
            }
        }
        if (!unshown.isEmpty()) {
            String named = "Also found: " + String.join(", ", unshown) + ".";
            lines.add(named.length() <= columns ? named : Amounts.count(unshown.size(), "more finding") + ".");
        }
        return new ViewPanel("Advice", causes.isEmpty() && lines.isEmpty() ? List.of("No findings so far.") : lines);
    }

    private static void addArguments(String label, List<String> arguments, int columns, List<String> lines) {
        if (!arguments.isEmpty()) {
            lines.addAll(WatchText.wrapped(label + " " + String.join(" ", arguments), columns));
        }
    }
}
