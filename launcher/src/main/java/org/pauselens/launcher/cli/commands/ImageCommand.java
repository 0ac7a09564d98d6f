package org.pauselens.launcher.cli.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.BuiltInCommand;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.image.RuntimeImage;
import org.pauselens.launcher.plugin.Plugin;

/** {@code pauselens image}: links a runtime. */
public final class ImageCommand extends BuiltInCommand {
    private static final CommandOption ADD_MODULE =
            CommandOption.repeated("--add-module", "NAME", "link another module of the JDK, for plugins to come");

    public ImageCommand() {
        super("image", "DIR", "link a runtime, with any --plugins in it, that needs no JDK");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(ADD_MODULE);
    }

    @Override
    public int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException {
        if (arguments.operands().size() != 1) {
            throw new OptionException("name one folder for the image");
        }
        Path folder = Path.of(arguments.operands().get(0));
        List<Plugin> sound = new ArrayList<>();
        List<Failure> failures = new ArrayList<>();
        for (Plugin plugin : lens.plugins().plugins()) {
            failures.addAll(plugin.failures());
            if (plugin.failures().isEmpty()) {
                sound.add(plugin);
            }
        }
        RuntimeImage image = new RuntimeImage(sound, arguments.all(ADD_MODULE));
        long sizeBytes = image.writeTo(folder);
        for (Plugin plugin : sound) {
            String obstacle = image.carried().get(plugin);
            terminal.tell(plugin.name() + (obstacle == null ? " is linked in" : " is copied in, as " + obstacle));
        }
        terminal.tell("wrote " + Amounts.size(sizeBytes) + "; run " + folder.resolve("bin/pauselens"));
        return ProblemPrinter.tellFailures(failures, List.of(), terminal);
    }
}
