package org.pauselens.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.commands.ConvertCommand;
import org.pauselens.launcher.cli.commands.DiffCommand;
import org.pauselens.launcher.cli.commands.ImageCommand;
import org.pauselens.launcher.cli.commands.ReportCommand;
import org.pauselens.launcher.cli.commands.plugins.PluginWarnings;
import org.pauselens.launcher.cli.commands.plugins.PluginsCommand;
import org.pauselens.launcher.cli.commands.run.RunCommand;
import org.pauselens.launcher.cli.commands.watch.WatchCommand;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.Arguments;
import org.pauselens.launcher.cli.spi.Command;
import org.pauselens.launcher.cli.spi.CommandOption;
import org.pauselens.launcher.cli.spi.ExitStatus;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.plugin.ProviderException;

/** Picks the command, and turns what it throws into a message and an exit status. */
final class CommandLine {
    private Terminal terminal;

    CommandLine(Terminal terminal) {
        this.terminal = terminal;
    }

    static List<Command> commands() {
        return List.of(
                new ReportCommand(),
                new ConvertCommand(),
                new DiffCommand(),
                new RunCommand(),
                new WatchCommand(),
                new PluginsCommand(),
                new ImageCommand());
    }

    int run(List<String> words) {
        try {
            return dispatch(words);
        } catch (OptionException e) {
            boolean known = !words.isEmpty() && find(words.get(0)) != null;
            terminal.tell(e.getMessage() + " (see pauselens " + (known ? words.get(0) + " " : "") + "--help)");
            return ExitStatus.USAGE;
        } catch (IOException e) {
            terminal.tellFailure(e);
            return ExitStatus.INPUT_OUTPUT;
        } catch (ProviderException e) {
            return ProblemPrinter.tellFailures(e.failures(), List.of(), terminal);
        } catch (InvalidPathException e) {
            terminal.tell(e.getInput() + ": not a usable file name: " + e.getReason());
            return ExitStatus.INPUT_OUTPUT;
        } catch (OutOfMemoryError e) {
            terminal.tell("out of memory; use --merge for many runs, or raise the limit with PAUSELENS_OPTS=-Xmx2g");
            return ExitStatus.INPUT_OUTPUT;
        } catch (RuntimeException | Error e) {
            terminal.tell("internal error; please report it with the lines below");
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            trace.toString().lines().forEach(line -> terminal.err().println(Terminal.plain(line.replace("\t", "  "))));
            return ExitStatus.INTERNAL;
        }
    }

    private int dispatch(List<String> words) throws IOException {
        if (words.isEmpty()) {
            terminal.err().print(Help.overview(commands()));
            return ExitStatus.USAGE;
        }
        String first = words.get(0);
        if (first.equals("--version")) {
            terminal.print("pauselens " + version() + "\n");
            return ExitStatus.DONE;
        }
        if (first.equals("--help") || first.equals("-h") || first.equals("help")) {
            Command topic = words.size() > 1 ? find(words.get(1)) : null;
            terminal.print(topic == null ? Help.overview(commands()) : Help.of(topic));
            return ExitStatus.DONE;
        }
        Command command = find(first);
        if (command == null) {
            boolean isFile = new File(first).exists();
            throw new OptionException(
                    "unknown command '" + first + "'" + (isFile ? "; try: pauselens report " + first : ""));
        }
        return run(command, new Arguments(Help.allOptions(command), words.subList(1, words.size())));
    }

    private int run(Command command, Arguments arguments) throws IOException {
        if (arguments.has(CommandOption.HELP)) {
            terminal.print(Help.of(command));
            return ExitStatus.DONE;
        }
        terminal = terminal.withStackTraces(arguments.has(CommandOption.STACK_TRACES));
        try (PauseLens lens = PauseLens.create(PluginSettings.host(arguments))) {
            lens.plugins().addListener(new PluginWarnings(terminal));
            // An image's script names the plugins that were copied into it.
            String carried = System.getProperty("pauselens.image.plugins");
            if (carried != null) {
                lens.plugins().installAll(Path.of(carried));
            }
            for (String folder : arguments.all(CommandOption.PLUGINS)) {
                command.loadPlugins(Path.of(folder), lens, terminal);
            }
            PluginSettings.checkUsed(arguments, lens.plugins(), command.loadsPluginsLater(arguments), terminal);
            return command.run(arguments, lens, terminal);
        }
    }

    private static @Nullable Command find(String name) {
        return commands().stream()
                .filter(command -> command.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    private static String version() throws IOException {
        try (InputStream text = Objects.requireNonNull(CommandLine.class.getResourceAsStream("version.txt"))) {
            return new String(text.readAllBytes(), UTF_8).strip();
        }
    }
}
