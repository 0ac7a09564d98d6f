package org.pauselens.launcher.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.Command;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.BuiltInCommand;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.cli.syntax.CommandSyntax;
import org.pauselens.launcher.cli.syntax.CommonOptions;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.providers.ProviderCalls;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.ProviderException;

/** Loads the plugins, finds a command by its name, and runs it or shows its help. */
record CommandDispatcher(Arguments common, PauseLens lens, Terminal terminal) {
    /** A mistake in the arguments of a command that exists, so that the user can be sent to its help. */
    static final class Misuse extends RuntimeException {
        private static final long serialVersionUID = 1;

        Misuse(String command, OptionException mistake) {
            super(mistake.getMessage() + " (see pauselens " + command + " --help)", mistake);
        }
    }

    int run(String name, List<String> words) throws IOException {
        BuiltInCommand builtIn = null;
        CommandSyntax syntax = null;
        // No lease is kept while a built-in command runs, as a watch must be free to unload plugins.
        try (Lease lease = lens.plugins().lease()) {
            LeasedProviders providers = new LeasedProviders(lease);
            if (find(name, providers).orElse(null) instanceof BuiltInCommand own) {
                builtIn = own;
                syntax = CommandSyntax.of(own, providers.calls());
            }
        }
        try {
            if (builtIn != null && syntax != null) {
                return runBuiltIn(builtIn, syntax, words);
            }
        } catch (OptionException e) {
            throw new Misuse(name, e);
        }
        installPlugins();
        try (Lease lease = lens.plugins().lease()) {
            LeasedProviders providers = new LeasedProviders(lease);
            Optional<Command> command = find(name, providers);
            return command.isPresent() ? runPlugins(command.get(), words, providers) : unknown(name, providers);
        }
    }

    private int runBuiltIn(BuiltInCommand command, CommandSyntax syntax, List<String> words) throws IOException {
        Arguments arguments = new Arguments(syntax.options(), words);
        if (arguments.has(CommonOptions.HELP)) {
            terminal.print(Help.of(syntax));
            return ExitStatus.DONE;
        }
        installCarriedPlugins();
        for (String folder : common.all(CommonOptions.PLUGINS)) {
            command.loadPlugins(Path.of(folder), lens, terminal);
        }
        if (!command.checksSettingsItself(arguments)) {
            PluginSettings.checkUsed(common, lens.plugins(), command.loadsPluginsLater(arguments), terminal);
        }
        return command.run(new CommandSession(arguments, lens, terminal));
    }

    private int runPlugins(Command command, List<String> words, LeasedProviders providers) throws IOException {
        CommandSyntax syntax = CommandSyntax.of(command, providers.calls());
        try {
            Arguments arguments = new Arguments(syntax.options(), words);
            if (arguments.has(CommonOptions.HELP)) {
                terminal.print(Help.of(syntax));
                return ExitStatus.DONE;
            }
            PluginSettings.checkUsed(common, lens.plugins(), false, terminal);
            return new CommandSession(arguments, lens, terminal).run(command, syntax, providers);
        } catch (OptionException e) {
            throw new Misuse(syntax.name(), e);
        }
    }

    private int unknown(String name, LeasedProviders providers) {
        if (!providers.failures().isEmpty()) {
            providers.missing("command", name);
            return ProblemPrinter.tellFailures(providers.failures(), List.of(), terminal);
        }
        throw new OptionException(
                "unknown command '" + name + "'" + (new File(name).exists() ? "; try: pauselens report " + name : ""));
    }

    /** Shows all commands: the launcher's first, and then those of plugins. */
    int showOverview(boolean wasAskedFor) throws IOException {
        installPlugins();
        try (Lease lease = lens.plugins().lease()) {
            LeasedProviders providers = new LeasedProviders(lease);
            List<CommandSyntax> builtIn = new ArrayList<>();
            List<CommandSyntax> added = new ArrayList<>();
            List<Failure> failures = new ArrayList<>();
            for (Command command : providers.all(Command.class)) {
                try {
                    (command instanceof BuiltInCommand ? builtIn : added)
                            .add(CommandSyntax.of(command, providers.calls()));
                } catch (ProviderException e) {
                    failures.addAll(e.failures());
                }
            }
            builtIn.addAll(added);
            if (wasAskedFor) {
                terminal.print(Help.overview(builtIn));
            } else {
                terminal.err().print(Help.overview(builtIn));
            }
            return Math.max(
                    wasAskedFor ? ExitStatus.DONE : ExitStatus.USAGE,
                    ProblemPrinter.tellFailures(providers.failures(), failures, terminal));
        }
    }

    private void installPlugins() throws IOException {
        installCarriedPlugins();
        for (String folder : common.all(CommonOptions.PLUGINS)) {
            lens.plugins().installAll(Path.of(folder));
        }
    }

    /** An image's script names the plugins that were copied into it. */
    private void installCarriedPlugins() throws IOException {
        String carried = System.getProperty("pauselens.image.plugins");
        if (carried != null) {
            lens.plugins().installAll(Path.of(carried));
        }
    }

    private static Optional<Command> find(String name, LeasedProviders providers) {
        for (Command command : providers.all(Command.class)) {
            if (ProviderCalls.nameOf(command).equals(name)) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }
}
