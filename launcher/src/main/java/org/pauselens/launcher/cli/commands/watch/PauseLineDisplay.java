package org.pauselens.launcher.cli.commands.watch;

import java.io.IOException;
import org.pauselens.api.event.Pause;
import org.pauselens.launcher.cli.spi.Terminal;

/** A line for each pause. They go to standard error if standard output is to be a document that they would spoil. */
final class PauseLineDisplay implements WatchDisplay {
    private final Terminal terminal;
    private final boolean onStandardOutput;
    private volatile boolean unread;

    PauseLineDisplay(Terminal terminal, boolean onStandardOutput) {
        this.terminal = terminal;
        this.onStandardOutput = onStandardOutput;
    }

    @Override
    public void onPause(Pause pause) {
        String line = Terminal.plain(WatchText.pause(pause)) + "\n";
        if (!onStandardOutput) {
            terminal.err().print(line);
        } else if (!unread) {
            try {
                terminal.print(line);
            } catch (IOException e) {
                // Failing the reading would cost the report and the sinks' files.
                unread = true;
                terminal.tellFailure(e);
            }
        }
    }

    @Override
    public boolean hasLostReader() {
        return unread;
    }
}
