package org.pauselens.benchmarks.advice;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Provokes one problem, and tries each different command line that the advice leads to. */
public final class AdviceTrial {
    /** What came of following one piece of advice. */
    public enum Effect {
        HELPS,
        NO_HELP,
        SLOWS_THE_PROGRAM,
        DOES_NOT_START,
        NOT_ADVISED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    private static final double MOST_COST_LEFT = 0.8;
    private static final double MOST_CPU_GROWTH = 1.25;
    /** A JVM's start-up varies by about this much. */
    private static final double CPU_NOISE_SECONDS = 0.1;

    private static final int RUNS_IF_IN_DOUBT = 3;

    private final WorkloadRunner runner;
    private final Provocation provocation;
    private final List<ObservedRun> before = new ArrayList<>();

    public AdviceTrial(WorkloadRunner runner, Provocation provocation) {
        this.runner = runner;
        this.provocation = provocation;
    }

    /** Prints each change with its figures. */
    public List<Effect> run() throws IOException, InterruptedException {
        ObservedRun first = runner.run(provocation, provocation.flags());
        // Some problems depend on timing, and do not show in every run.
        for (int runs = 1;
                runs < RUNS_IF_IN_DOUBT && actionOnTrial(first.findings()).isEmpty();
                runs++) {
            first = runner.run(provocation, provocation.flags());
        }
        before.add(first);
        if (actionOnTrial(first.findings()).isEmpty()) {
            System.out.println("  not advised: " + provocation.action() + " is in none of "
                    + first.findings().stream().map(Finding::advice).toList());
            return List.of(Effect.NOT_ADVISED);
        }
        Map<List<String>, String> commandLines = new LinkedHashMap<>();
        addAdvice(commandLines, first, first.summary(), "");
        addAdvice(commandLines, first, first.fromLogAlone(), ", from the log alone");
        List<Effect> effects = new ArrayList<>();
        for (Map.Entry<List<String>, String> entry : commandLines.entrySet()) {
            System.out.println("  " + entry.getValue());
            effects.add(follow(entry.getKey()));
        }
        return effects;
    }

    /** The prescription, unless the finding is a note or a symptom, and then the action on trial by itself. */
    private void addAdvice(Map<List<String>, String> commandLines, ObservedRun run, RunSummary summary, String source) {
        List<Finding> findings = run.findingsIn(summary);
        boolean isTreated = findings.stream()
                .anyMatch(finding -> finding.severity() != Severity.NOTE
                        && finding.symptomOf().isEmpty());
        summary.prescription()
                .filter(any -> isTreated)
                .map(Prescription::change)
                .ifPresent(change ->
                        commandLines.putIfAbsent(pasted(change), "prescription" + source + ":" + flagsOf(change)));

        actionOnTrial(findings)
                .ifPresent(
                        change -> commandLines.putIfAbsent(pasted(change), "action" + source + ":" + flagsOf(change)));
    }

    private Optional<Action> actionOnTrial(List<Finding> findings) {
        return findings.stream()
                .flatMap(finding -> finding.actions().stream())
                .filter(this::isOnTrial)
                .findFirst();
    }

    private boolean isOnTrial(Action action) {
        return Stream.concat(action.add().stream(), action.remove().stream())
                .anyMatch(argument -> argument.contains(provocation.action()));
    }

    private static String flagsOf(Action action) {
        return action.sentence().substring(action.text().length());
    }

    /** Advice from a log alone cannot know how an argument was typed, so a user removes the one for the same flag. */
    private List<String> pasted(Action change) {
        List<String> flags = new ArrayList<>(provocation.flags());
        for (String argument : change.remove()) {
            if (provocation.flags().contains(argument)) {
                flags.remove(argument);
            } else {
                flags.removeIf(typed -> !Collections.disjoint(namesSetBy(typed), namesSetBy(argument)));
            }
        }
        flags.addAll(change.add());
        return flags;
    }

    private static Set<String> namesSetBy(String argument) {
        return JvmArguments.flagsSetBy(argument).keySet();
    }

    private Effect follow(List<String> flags) throws IOException, InterruptedException {
        List<ObservedRun> after = new ArrayList<>();
        try {
            after.add(runner.run(provocation, flags));
        } catch (IOException e) {
            System.out.println("    does not start: " + e.getMessage());
            return Effect.DOES_NOT_START;
        }
        ToDoubleFunction<ObservedRun> cost = provocation.cost()::of;
        if (median(after, cost) > median(before, cost) / 3 || isSlower(after)) {
            while (after.size() < RUNS_IF_IN_DOUBT) {
                if (before.size() < RUNS_IF_IN_DOUBT) {
                    before.add(runner.run(provocation, provocation.flags()));
                }
                after.add(runner.run(provocation, flags));
            }
        }
        boolean falls = median(after, cost) < MOST_COST_LEFT * median(before, cost);
        Effect effect = !falls ? Effect.NO_HELP : isSlower(after) ? Effect.SLOWS_THE_PROGRAM : Effect.HELPS;
        System.out.printf(
                Locale.ROOT,
                "    started, %s: %s %s; the process took %s s of CPU time and %s s%s%n",
                effect,
                change(after, cost, "%.0f"),
                provocation.cost().unit(),
                change(after, run -> run.process().cpuSeconds(), "%.2f"),
                change(after, run -> run.process().wallSeconds(), "%.1f"),
                after.stream().anyMatch(ObservedRun::ranOutOfMemory) ? ", and ran out of memory" : "");
        return effect;
    }

    /** A run that ran out of memory did not do all the work, so its time says nothing. */
    private boolean isSlower(List<ObservedRun> after) {
        ToDoubleFunction<ObservedRun> seconds = run -> run.process().cpuSeconds();
        return before.stream().noneMatch(ObservedRun::ranOutOfMemory)
                && (after.stream().anyMatch(ObservedRun::ranOutOfMemory)
                        || median(after, seconds) > MOST_CPU_GROWTH * median(before, seconds) + CPU_NOISE_SECONDS);
    }

    private String change(List<ObservedRun> after, ToDoubleFunction<ObservedRun> figure, String format) {
        return String.format(Locale.ROOT, format + " -> " + format, median(before, figure), median(after, figure));
    }

    private static double median(List<ObservedRun> runs, ToDoubleFunction<ObservedRun> figure) {
        return runs.stream().mapToDouble(figure).sorted().toArray()[runs.size() / 2];
    }
}
