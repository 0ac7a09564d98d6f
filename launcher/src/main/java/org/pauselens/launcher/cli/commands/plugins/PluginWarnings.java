package org.pauselens.launcher.cli.commands.plugins;

import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.plugin.PluginListener;
import org.pauselens.summary.FailureText;

/** Tells standard error what activators report, and the problems with plugins that leave no provider missing. */
public record PluginWarnings(Terminal terminal) implements PluginListener {
    @Override
    public void onWarning(Failure problem) {
        tell(problem, terminal);
    }

    @Override
    public void onMessage(String plugin, String message) {
        terminal.tell(plugin + ": " + message);
    }

    static void tell(Failure problem, Terminal terminal) {
        terminal.tell("warning: " + FailureText.line(problem));
        ProblemPrinter.tellStackTrace(problem, terminal);
    }
}
