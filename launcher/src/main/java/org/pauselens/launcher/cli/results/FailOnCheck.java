package org.pauselens.launcher.cli.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.summary.Coverage;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.cli.spi.Terminal;

/** Checks results against the {@code --fail-on} conditions, tells the user, and gives the exit status. */
public final class FailOnCheck {
    static final CommandOption FAIL_ON = CommandOption.repeated(
            "--fail-on", "CONDITION", "exit with 1 if it holds: 'max>200ms', 'severity>=warning'");

    public static final CommandOption ALLOW_INCOMPLETE =
            CommandOption.toggle("--allow-incomplete", "let --fail-on pass although pauses are missing from the input");

    /** The one condition that is about a verdict and not about a figure. */
    private static final String REGRESSION = "regression";

    private final Map<String, FailOnCondition> conditions = new LinkedHashMap<>();
    private final boolean failsOnRegression;
    private final boolean allowsIncomplete;
    private final Terminal terminal;

    public FailOnCheck(List<String> texts, boolean hasBase, boolean allowsIncomplete, Terminal terminal) {
        this.allowsIncomplete = allowsIncomplete;
        this.terminal = terminal;
        failsOnRegression = texts.contains(REGRESSION);
        if (failsOnRegression && !hasBase) {
            throw new OptionException("--fail-on regression needs two runs; use pauselens diff");
        }
        for (String text : texts) {
            if (text.equals(REGRESSION)) {
                continue;
            }
            try {
                conditions.put(text, FailOnCondition.parse(text, hasBase));
            } catch (OptionException e) {
                throw new OptionException("--fail-on '" + text + "': " + e.getMessage());
            }
        }
    }

    public int judge(Report report) {
        return requireComplete(judge(report.runs(), null), report.coverage());
    }

    public int judge(Diff diff) {
        int status = judge(List.of(diff.candidate()), diff.base());
        if (failsOnRegression) {
            FailOnCondition.Outcome outcome = regression(diff);
            tell(REGRESSION, outcome);
            // A condition that held needs no verdict beside it.
            boolean held = status == ExitStatus.CONDITION_HELD || outcome.status() == ExitStatus.CONDITION_HELD;
            status = held ? ExitStatus.CONDITION_HELD : Math.max(status, outcome.status());
        }
        return requireComplete(status, diff.coverage());
    }

    private static FailOnCondition.Outcome regression(Diff diff) {
        int status = switch (diff.verdict()) {
            case WORSE -> ExitStatus.CONDITION_HELD;
            case UNKNOWN -> ExitStatus.INPUT_OUTPUT;
            case BETTER, MIXED, INDISTINGUISHABLE -> ExitStatus.DONE;
        };
        return new FailOnCondition.Outcome(status, String.join(" ", diff.reasons()), false);
    }

    /** That no condition held proves nothing if pauses are missing: one of those might have met it. */
    private int requireComplete(int status, Coverage coverage) {
        if (conditions.isEmpty() || status == ExitStatus.CONDITION_HELD || coverage.isComplete() || allowsIncomplete) {
            return status;
        }
        for (String reason : coverage.reasons()) {
            terminal.tell("incomplete: " + reason);
        }
        terminal.tell("cannot judge --fail-on, as pauses are missing; --allow-incomplete judges those that were read");
        return ExitStatus.INPUT_OUTPUT;
    }

    private int judge(List<RunSummary> runs, @Nullable RunSummary base) {
        if (runs.isEmpty() && !conditions.isEmpty()) {
            terminal.tell("cannot judge --fail-on: there is no run");
            return ExitStatus.INPUT_OUTPUT;
        }
        int status = ExitStatus.DONE;
        for (Map.Entry<String, FailOnCondition> entry : conditions.entrySet()) {
            for (RunSummary run : runs) {
                FailOnCondition.Outcome outcome = entry.getValue().judge(run, base);
                // A JVM that restarted before its first pause must not keep the others from being judged.
                if (outcome.status() == ExitStatus.INPUT_OUTPUT
                        && neverPaused(run)
                        && !runs.stream().allMatch(FailOnCheck::neverPaused)) {
                    continue;
                }
                tell(entry.getKey(), outcome);
                status = Math.max(status, outcome.status());
            }
        }
        return status;
    }

    private static boolean neverPaused(RunSummary run) {
        return run.pauses().filter(pauses -> pauses.count() == 0).isPresent();
    }

    private void tell(String condition, FailOnCondition.Outcome outcome) {
        if (outcome.status() == ExitStatus.CONDITION_HELD) {
            terminal.tell("'" + condition + "' holds: " + outcome.words());
        } else if (outcome.status() == ExitStatus.INPUT_OUTPUT) {
            terminal.tell("cannot judge '" + condition + "': " + outcome.words());
        }
        if (outcome.tooFewPauses()) {
            terminal.tell("note: '" + condition + "' rests on few pauses, so chance may decide it: " + outcome.words());
        }
    }
}
