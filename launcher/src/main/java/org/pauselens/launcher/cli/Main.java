package org.pauselens.launcher.cli;

import java.util.List;

/** The entry point of {@code pauselens}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Interruption.exit(new CommandLine(Terminal.system()).run(List.of(args)));
    }
}
