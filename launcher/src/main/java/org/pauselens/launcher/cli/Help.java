package org.pauselens.launcher.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.cli.syntax.CommandSyntax;

/** The text of {@code --help}. Shell completion reads the commands and options from it, by their indentation. */
final class Help {
    private Help() {}

    static String overview(List<CommandSyntax> commands) {
        Map<String, String> rows = new LinkedHashMap<>();
        commands.forEach(command -> rows.put(command.name(), command.description()));
        return """
                pauselens tells where garbage-collection pauses went, why the slow ones are slow and what to change.

                Usage: pauselens COMMAND [OPTION]... [ARGUMENT]...

                """ + table(rows) + """

                Start with: pauselens report gc.log
                Each command has --help. pauselens --version prints the version. Plugins in --plugins DIR may add commands.

                Exit status: 0 done, 1 a --fail-on condition held, 2 wrong usage, 3 bad input or output, 4 a plugin failed.
                """;
    }

    static String of(CommandSyntax command) {
        Map<String, String> rows = new LinkedHashMap<>();
        for (CommandOption option : command.options()) {
            rows.put(option.synopsis(), option.help() + (option.repeatable() ? " (repeatable)" : ""));
        }
        String usage = "Usage: pauselens " + command.name() + " [OPTION]... " + command.operands();
        String what = command.description();
        String sentence = what.isEmpty()
                ? ""
                : Character.toUpperCase(what.charAt(0)) + what.substring(1) + (what.endsWith(".") ? "" : ".");
        return Terminal.plain(usage.strip()) + "\n\n" + Terminal.plain(sentence) + "\n\n" + table(rows);
    }

    private static String table(Map<String, String> rows) {
        int width = rows.keySet().stream().mapToInt(String::length).max().orElse(0);
        StringBuilder table = new StringBuilder();
        rows.forEach((left, right) ->
                table.append(Terminal.plain("  " + left + " ".repeat(width - left.length() + 2) + right) + "\n"));
        return table.toString();
    }
}
