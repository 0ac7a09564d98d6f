package org.pauselens.launcher.cli.spi;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.PauseLens;

/** One of the things that {@code pauselens} does. {@code CommandLine} lists them. */
public interface Command {
    String name();

    /** What follows the options in its usage line. */
    String operands();

    /** What it does, in a line. */
    String summary();

    /** Its options, besides {@code --plugins} and {@code --help}. */
    List<CommandOption> options();

    /**
     * Does the work and returns the exit status. An {@link OptionException} becomes status 2 and an {@link
     * IOException} status 3, each with its message alone.
     */
    int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException;

    /** Whether it may start plugins beyond those that are there when it begins. */
    default boolean loadsPluginsLater(Arguments arguments) {
        return false;
    }

    /** Loads one {@code --plugins} folder, before {@link #run}. */
    default void loadPlugins(Path folder, PauseLens lens, Terminal terminal) throws IOException {
        lens.plugins().installAll(folder);
    }
}
