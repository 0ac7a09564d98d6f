package org.pauselens.launcher.cli.results;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.summary.FindingOrder;

/** One {@code --fail-on} condition, such as {@code max>200ms}, {@code p99>+10%} or {@code severity>=warning}. */
sealed interface FailOnCondition {
    /** What a run says about it, in words for the user. */
    record Outcome(int status, String words, boolean tooFewPauses) {}

    /** Judges a run; a relative condition against the base, which only a diff has. */
    Outcome judge(RunSummary run, @Nullable RunSummary base);

    static FailOnCondition parse(String text, boolean hasBase) {
        Matcher parts = Pattern.compile("([a-z0-9.-]+)([<>]=?)([-+]?)(.+)").matcher(text.replace(" ", ""));
        if (!parts.matches()) {
            throw new OptionException("write a figure, > >= < or <= and a limit, in quotes for the shell: 'max>200ms'");
        }
        String key = parts.group(1).replace(".", "");
        String sign = parts.group(3);
        String amount = parts.group(4);
        if (key.equals("severity")) {
            return OnSeverity.parse(parts.group(2), sign + amount);
        }
        FailOnFigure figure = FailOnFigure.all().stream()
                .filter(candidate -> candidate.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new OptionException("unknown figure '" + key + "'; use "
                        + FailOnFigure.all().stream().map(FailOnFigure::key).collect(Collectors.joining(", "))
                        + " or severity"));
        if (sign.isEmpty()) {
            if (amount.endsWith("%") && figure.unit() != Diff.Unit.SHARE) {
                throw new OptionException("a change has a sign, as in '" + key + ">+" + amount + "', and needs diff");
            }
            return new OnFigure(figure, parts.group(2), figure.parse(amount));
        }
        if (!hasBase) {
            throw new OptionException("a change needs two runs; use pauselens diff, or leave out the sign");
        }
        boolean inPercent = amount.endsWith("%");
        double change =
                inPercent ? Quantity.NUMBER.parse(amount.substring(0, amount.length() - 1)) : figure.parse(amount);
        return new OnChange(figure, parts.group(2), sign.equals("-") ? -change : change, inPercent);
    }

    private static int status(double value, String operator, double limit) {
        boolean holds = (operator.startsWith(">") ? value > limit : value < limit)
                || (operator.endsWith("=") && value == limit);
        return holds ? ExitStatus.CONDITION_HELD : ExitStatus.DONE;
    }

    private static Outcome absent(FailOnFigure figure, RunSummary run) {
        return new Outcome(ExitStatus.INPUT_OUTPUT, run.run().name() + " has no figure for " + figure.key(), false);
    }

    /** A figure against a limit. */
    record OnFigure(FailOnFigure figure, String operator, double limit) implements FailOnCondition {
        @Override
        public Outcome judge(RunSummary run, @Nullable RunSummary base) {
            OptionalDouble value = figure.reader().apply(run);
            if (value.isEmpty()) {
                return absent(figure, run);
            }
            return new Outcome(
                    status(value.getAsDouble(), operator, limit),
                    figure.key() + " is " + figure.show(value.getAsDouble()) + " in "
                            + run.run().name(),
                    figure.tooFewPauses().test(run));
        }
    }

    /** A figure's change from the base, as an amount or in percent of the base. */
    record OnChange(FailOnFigure figure, String operator, double limit, boolean inPercent) implements FailOnCondition {
        @Override
        public Outcome judge(RunSummary run, @Nullable RunSummary base) {
            OptionalDouble before = figure.reader().apply(Objects.requireNonNull(base));
            OptionalDouble after = figure.reader().apply(run);
            if (before.isEmpty() || after.isEmpty()) {
                return absent(figure, before.isEmpty() ? base : run);
            }
            double difference = after.getAsDouble() - before.getAsDouble();
            double change = inPercent && difference != 0 ? difference * 100 / before.getAsDouble() : difference;
            return new Outcome(
                    status(change, operator, limit),
                    figure.key() + " went from " + figure.show(before.getAsDouble()) + " to "
                            + figure.show(after.getAsDouble()),
                    figure.tooFewPauses().test(run) || figure.tooFewPauses().test(base));
        }
    }

    /** Whether any finding is of a severity or graver. */
    record OnSeverity(String operator, Severity limit) implements FailOnCondition {
        static FailOnCondition parse(String operator, String name) {
            for (Severity severity : Severity.values()) {
                if (severity.name().equalsIgnoreCase(name) && operator.startsWith(">")) {
                    return new OnSeverity(operator, severity);
                }
            }
            throw new OptionException("write severity, > or >=, and note, warning or critical");
        }

        @Override
        public Outcome judge(RunSummary run, @Nullable RunSummary base) {
            List<String> rules = FindingOrder.gravestByRule(run).values().stream()
                    .filter(finding -> status(finding.severity().compareTo(limit), operator, 0) != ExitStatus.DONE)
                    .map(Finding::rule)
                    .toList();
            return new Outcome(
                    rules.isEmpty() ? ExitStatus.DONE : ExitStatus.CONDITION_HELD,
                    run.run().name() + " has " + String.join(", ", rules),
                    false);
        }
    }
}
