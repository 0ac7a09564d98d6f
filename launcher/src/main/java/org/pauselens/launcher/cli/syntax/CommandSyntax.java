package org.pauselens.launcher.cli.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.Command;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.launcher.cli.reading.AnalysisOptions;
import org.pauselens.launcher.cli.results.DocumentWriter;
import org.pauselens.launcher.engine.providers.ProviderCalls;

/** What a command says of itself, with the options that the host adds. */
public record CommandSyntax(
        String name, String operands, String description, List<CommandOption> own, List<CommandOption> shared) {
    private static final String RESERVED = "help";

    /** Asks the command. If it throws, or cannot be typed, that is a {@code ProviderException}. */
    public static CommandSyntax of(Command command, ProviderCalls calls) {
        return calls.demand(command, () -> {
            String name = command.name();
            if (name.equals(RESERVED) || name.startsWith("-")) {
                throw new IllegalStateException("a command cannot be named '" + name + "'");
            }
            CommandSyntax syntax = new CommandSyntax(
                    name,
                    Objects.requireNonNull(command.operands(), "operands() returned null"),
                    Objects.requireNonNullElse(command.description(), ""),
                    List.copyOf(command.options()),
                    sharedOptions(command));
            syntax.requireDistinctOptions();
            return syntax;
        });
    }

    private static List<CommandOption> sharedOptions(Command command) {
        List<CommandOption> options = new ArrayList<>();
        if (command.sharedOptions().contains(Command.SharedOptions.OUTPUT)) {
            options.addAll(
                    List.of(DocumentWriter.FORMAT, DocumentWriter.OUTPUT, AnalysisOptions.FORCE, DocumentWriter.ALL));
        }
        if (command.sharedOptions().contains(Command.SharedOptions.READING)) {
            options.addAll(List.of(
                    AnalysisOptions.GOAL,
                    AnalysisOptions.THRESHOLD,
                    AnalysisOptions.SKIP_RULE,
                    AnalysisOptions.FROM,
                    AnalysisOptions.TO,
                    AnalysisOptions.SEQUENCE));
        }
        return options;
    }

    /** All its options, in the order of the help. */
    public List<CommandOption> options() {
        List<CommandOption> options = new ArrayList<>(own);
        options.addAll(shared);
        options.addAll(CommonOptions.all());
        return options;
    }

    /** The arguments that are for the host to apply. */
    public Arguments sharedAmong(Arguments arguments) {
        List<String> words = new ArrayList<>();
        for (CommandOption option : shared) {
            arguments.all(option).forEach(value -> words.add(option.name() + (value.isEmpty() ? "" : "=" + value)));
        }
        return new Arguments(shared, words);
    }

    private void requireDistinctOptions() {
        Set<String> names = new HashSet<>();
        for (CommandOption option : options()) {
            for (String word : List.of(option.name(), option.shortName())) {
                if (!word.isEmpty() && !names.add(word)) {
                    throw new IllegalStateException(
                            "it has the option " + word + " twice, with those that the host adds");
                }
            }
        }
    }
}
