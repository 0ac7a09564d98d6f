package org.pauselens.launcher.cli.spi;

import java.io.IOException;
import java.nio.file.Path;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.Command;
import org.pauselens.api.spi.CommandContext;
import org.pauselens.launcher.PauseLens;

/** A command of the launcher's own. It is found and called as a plugin's is, but also sees the plugin host and the raw terminal. */
public abstract class BuiltInCommand implements Command {
    private final String name;
    private final String operands;
    private final String description;

    /** The context that the command line gives. */
    public interface Context extends CommandContext {
        PauseLens lens();

        Terminal terminal();
    }

    protected BuiltInCommand(String name, String operands, String description) {
        this.name = name;
        this.operands = operands;
        this.description = description;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String operands() {
        return operands;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final int run(CommandContext context) throws IOException {
        Context own = (Context) context;
        return run(own.arguments(), own.lens(), own.terminal());
    }

    public abstract int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException;

    /** Whether it may start plugins beyond those that are there when it begins. */
    public boolean loadsPluginsLater(Arguments arguments) {
        return false;
    }

    /** Whether it tells of unused settings itself, once it has loaded plugins of its own. */
    public boolean checksSettingsItself(Arguments arguments) {
        return false;
    }

    /** Loads one {@code --plugins} folder, before it runs. */
    public void loadPlugins(Path folder, PauseLens lens, Terminal terminal) throws IOException {
        lens.plugins().installAll(folder);
    }
}
