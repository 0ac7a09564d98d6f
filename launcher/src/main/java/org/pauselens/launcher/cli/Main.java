package org.pauselens.launcher.cli;

import java.util.List;
import org.pauselens.launcher.cli.spi.InterruptGuard;
import org.pauselens.launcher.cli.spi.Terminal;

/** The entry point of {@code pauselens}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Terminal terminal = Terminal.system();
        InterruptGuard.install(terminal);
        InterruptGuard.exit(new CommandLine(terminal).run(List.of(args)));
    }
}
