package org.pauselens.launcher.cli.commands.run;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.pauselens.launcher.cli.spi.Signals;

/**
 * Passes signals on to a child, in place of ending this process. One that was sent to the whole process group, as
 * Ctrl-C is, has reached the child already and is not passed on.
 */
final class SignalRelay {
    private static final List<String> NAMES = List.of("INT", "TERM", "HUP", "USR1");

    private final CompletableFuture<Process> child = new CompletableFuture<>();
    private final GroupSignals group = new GroupSignals(NAMES);
    private final Map<String, Object> earlierHandlers = new HashMap<>();

    /** Takes the signals from now on. One that comes before there is a child waits for it. */
    SignalRelay() {
        for (String name : NAMES) {
            Signals.handle(name, () -> relay(name, child.join()))
                    .ifPresent(earlier -> earlierHandlers.put(name, earlier));
        }
    }

    void to(Process process) {
        group.forget(); // The child was not there to get those.
        child.complete(process);
    }

    void close() {
        earlierHandlers.forEach(Signals::install);
        group.close();
    }

    private void relay(String name, Process process) {
        try {
            if (!group.take(name) && process.isAlive()) {
                new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid()).start();
            }
        } catch (IOException e) {
            // Without a shell, the one signal that Java can send is to end.
            process.destroy();
        }
    }
}
