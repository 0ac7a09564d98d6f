package org.pauselens.launcher.cli.syntax;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.CommandOption;

/**
 * The options that every command has, and the other words. The options are picked out first, wherever they stand, as they
 * load the plugin that may bring the command.
 */
public record CommonOptions(Arguments given, List<String> otherWords) {
    public static final CommandOption PLUGINS =
            CommandOption.repeated("--plugins", "DIR", "load the plugins in a folder");
    public static final CommandOption SET =
            CommandOption.repeated("--set", "NAME:KEY=VALUE,...", "give settings to a plugin");
    public static final CommandOption STACK_TRACES =
            CommandOption.toggle("--stack-traces", "show the whole stack trace of a plugin's failure");
    public static final CommandOption HELP =
            CommandOption.toggle("--help", "show this help").withLetter('h');

    private static final List<CommandOption> OF_THE_HOST = List.of(PLUGINS, SET, STACK_TRACES);

    static List<CommandOption> all() {
        List<CommandOption> all = new ArrayList<>(OF_THE_HOST);
        all.add(HELP);
        return all;
    }

    public static CommonOptions in(List<String> words) {
        List<String> picked = new ArrayList<>();
        List<String> others = new ArrayList<>();
        int end = words.contains("--") ? words.indexOf("--") : words.size();
        boolean isValue = false;
        for (String word : words.subList(0, end)) {
            boolean isPicked = isValue;
            isValue = false;
            for (CommandOption option : OF_THE_HOST) {
                isPicked |= word.equals(option.name()) || word.startsWith(option.name() + "=");
                isValue |= word.equals(option.name()) && !option.value().isEmpty();
            }
            (isPicked ? picked : others).add(word);
        }
        others.addAll(words.subList(end, words.size()));
        return new CommonOptions(new Arguments(OF_THE_HOST, picked), others);
    }
}
