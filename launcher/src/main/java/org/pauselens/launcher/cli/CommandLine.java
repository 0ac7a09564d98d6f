package org.pauselens.launcher.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.InvalidPathException;
import java.util.List;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.commands.plugins.PluginWarnings;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.cli.syntax.CommonOptions;
import org.pauselens.launcher.plugin.ProviderException;
import org.pauselens.launcher.plugin.service.HostVersion;

/** Starts the plugin host for a command, and turns what that throws into a message and an exit status. */
final class CommandLine {
    private Terminal terminal;

    CommandLine(Terminal terminal) {
        this.terminal = terminal;
    }

    int run(List<String> words) {
        try {
            return dispatch(words);
        } catch (OptionException e) {
            terminal.tell(e.getMessage() + " (see pauselens --help)");
            return ExitStatus.USAGE;
        } catch (CommandDispatcher.Misuse e) {
            terminal.tell(String.valueOf(e.getMessage()));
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

    private int dispatch(List<String> allWords) throws IOException {
        CommonOptions common = CommonOptions.in(allWords);
        List<String> words = common.otherWords();
        String first = words.isEmpty() ? "" : words.get(0);
        if (first.equals("--version")) {
            terminal.print("pauselens " + HostVersion.get() + "\n");
            return ExitStatus.DONE;
        }
        terminal = terminal.withStackTraces(common.given().has(CommonOptions.STACK_TRACES));
        try (PauseLens lens = PauseLens.create(PluginSettings.host(common.given()))) {
            lens.plugins().addListener(new PluginWarnings(terminal));
            CommandDispatcher commands = new CommandDispatcher(common.given(), lens, terminal);
            if (words.isEmpty()) {
                return commands.showOverview(false);
            }
            if (first.equals("--help") || first.equals("-h") || first.equals("help")) {
                boolean hasTopic = words.size() > 1
                        && !words.get(1).startsWith("-")
                        && !words.get(1).equals("help");
                return hasTopic ? commands.run(words.get(1), List.of("--help")) : commands.showOverview(true);
            }
            return commands.run(first, words.subList(1, words.size()));
        }
    }
}
