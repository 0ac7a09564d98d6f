package org.pauselens.launcher.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.launcher.cli.spi.Command;
import org.pauselens.launcher.cli.spi.CommandOption;

/** The text of {@code --help}. Shell completion reads the commands and options from it, by their indentation. */
final class Help {
    private Help() {}

    static List<CommandOption> allOptions(Command command) {
        List<CommandOption> options = new ArrayList<>(command.options());
        options.add(CommandOption.PLUGINS);
        options.add(PluginSettings.SET);
        options.add(CommandOption.STACK_TRACES);
        options.add(CommandOption.HELP);
        return options;
    }

    static String overview(List<Command> commands) {
        Map<String, String> rows = new LinkedHashMap<>();
        commands.forEach(command -> rows.put(command.name(), command.summary()));
        return """
                pauselens tells where garbage-collection pauses went, why the slow ones are slow and what to change.

                Usage: pauselens COMMAND [OPTION]... [ARGUMENT]...

                """ + table(rows) + """

                Start with: pauselens report gc.log
                Each command has --help. pauselens --version prints the version.

                Exit status: 0 done, 1 a --fail-on condition held, 2 wrong usage, 3 bad input or output, 4 a plugin failed.
                """;
    }

    static String of(Command command) {
        Map<String, String> rows = new LinkedHashMap<>();
        for (CommandOption option : allOptions(command)) {
            rows.put(option.synopsis(), option.help() + (option.repeatable() ? " (repeatable)" : ""));
        }
        return "Usage: pauselens " + command.name() + " [OPTION]... " + command.operands() + "\n\n"
                + Character.toUpperCase(command.summary().charAt(0))
                + command.summary().substring(1) + ".\n\n"
                + table(rows);
    }

    private static String table(Map<String, String> rows) {
        int width = rows.keySet().stream().mapToInt(String::length).max().orElse(0);
        StringBuilder table = new StringBuilder();
        rows.forEach((left, right) -> table.append("  " + left + " ".repeat(width - left.length() + 2) + right + "\n"));
        return table.toString();
    }
}
