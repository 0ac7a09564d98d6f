package org.pauselens.launcher.cli.commands.plugins;

import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.plugin.PluginListener;
import org.pauselens.summary.FailureText;

/** Tells standard error of problems with plugins that still leave the result complete. */
public record PluginWarnings(Terminal terminal) implements PluginListener {
    @Override
    public void onWarning(Failure problem) {
        tell(problem, terminal);
    }

    static void tell(Failure problem, Terminal terminal) {
        terminal.tell("warning: " + FailureText.line(problem));
    }
}
