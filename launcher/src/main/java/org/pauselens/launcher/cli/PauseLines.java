package org.pauselens.launcher.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.pauselens.api.event.Pause;

/** A line for each pause. They go to standard error if standard output is to be a document that they would spoil. */
record PauseLines(Terminal terminal, boolean onStandardOutput) implements Display {
    @Override
    public void onPause(Pause pause) {
        String line = Terminal.plain(WatchText.pause(pause)) + "\n";
        if (!onStandardOutput) {
            terminal.err().print(line);
            return;
        }
        try {
            terminal.print(line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
