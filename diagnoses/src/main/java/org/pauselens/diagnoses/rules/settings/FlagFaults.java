package org.pauselens.diagnoses.rules.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.RuleNames;

/** Collects what is wrong with one run's flags, a finding for each fault. */
final class FlagFaults {
    private final RuleContext context;
    private final RunSummary summary;
    private final JvmSettings settings;
    private final List<FindingBuilder> found = new ArrayList<>();

    FlagFaults(RuleContext context, RunSummary summary) {
        this.context = context;
        this.summary = summary;
        this.settings = JvmSettings.of(summary.run());
    }

    RunSummary summary() {
        return summary;
    }

    JvmSettings settings() {
        return settings;
    }

    FindingBuilder add(Severity severity, String message, String... flags) {
        FindingBuilder finding =
                new FindingBuilder(RuleNames.JVM_FLAGS, context, summary, severity, message).blameFlags(flags);
        found.add(finding);
        return finding;
    }

    /** A fault that goes with the arguments of these flags. The message begins with them, as they were typed. */
    Optional<FindingBuilder> addRemoval(Severity severity, String harm, String... flags) {
        List<String> arguments = settings.argumentsFor(flags);
        return arguments.isEmpty()
                ? Optional.empty()
                : Optional.of(add(severity, String.join(" ", arguments) + " " + harm)
                        .undo(Optional.of(Action.of("Do without it.").removing(arguments))));
    }

    Verdict verdict() {
        return Verdict.found(found.stream().map(FindingBuilder::build).toArray(Finding[]::new));
    }
}
