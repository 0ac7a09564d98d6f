package org.pauselens.launcher.cli.commands.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells a signal to the whole process group, such as Ctrl-C, from one to this process alone. Java does not say who sent
 * a signal, so a shell runs in the same group and prints the name of each one that it gets. Thread-safe.
 */
final class GroupSignals {
    private static final String UP_TO_DATE = "done";

    /** A trap makes "read" fail as the end of input does. A pending trap runs before the next line is echoed. */
    private static final String SCRIPT = """
            trap '' QUIT
            for name; do trap "echo $name; trapped=1" "$name"; done
            while trapped=; read -r line || [ "$trapped" ]; do [ -z "$line" ] || echo "$line"; done
            """;

    private final List<String> received = new ArrayList<>();
    private @Nullable Process shell;

    GroupSignals(List<String> names) {
        List<String> command = new ArrayList<>(List.of("sh", "-c", SCRIPT, "pauselens-signals"));
        command.addAll(names);
        try {
            shell = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            // Without a shell, every signal counts as sent to this process alone.
        }
        forget();
    }

    /** Whether the group got a signal that this process has just got. Each one counts once. */
    synchronized boolean take(String name) {
        catchUp();
        return received.remove(name);
    }

    /** Drops the signals so far. */
    synchronized void forget() {
        catchUp();
        received.clear();
    }

    synchronized void close() {
        if (shell != null) {
            shell.destroyForcibly();
            shell = null;
        }
    }

    private void catchUp() {
        if (shell == null) {
            return;
        }
        try {
            Writer questions = shell.outputWriter(UTF_8);
            questions.write(UP_TO_DATE + "\n");
            questions.flush();
            BufferedReader answers = shell.inputReader(UTF_8);
            for (String line = answers.readLine();
                    line != null && !line.equals(UP_TO_DATE);
                    line = answers.readLine()) {
                received.add(line);
            }
        } catch (IOException e) {
            close();
        }
    }
}
