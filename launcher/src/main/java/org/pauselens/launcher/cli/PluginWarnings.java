package org.pauselens.launcher.cli;

import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.PluginListener;
import org.pauselens.summary.FailureText;

/** Tells standard error of the problems with plugins that leave no provider missing. */
record PluginWarnings(Terminal terminal) implements PluginListener {
    @Override
    public void onWarning(Failure problem) {
        tell(problem, terminal);
    }

    static void tell(Failure problem, Terminal terminal) {
        terminal.tell("warning: " + FailureText.line(problem));
    }
}
