package org.pauselens.launcher.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.image.RuntimeImage;
import org.pauselens.launcher.plugin.Plugin;

final class ImageCommand implements Command {
    private static final Option ADD_MODULE =
            Option.repeated("--add-module", "NAME", "link another module of the JDK, for plugins to come");

    @Override
    public String name() {
        return "image";
    }

    @Override
    public String operands() {
        return "DIR";
    }

    @Override
    public String summary() {
        return "link a runtime, with any --plugins in it, that needs no JDK";
    }

    @Override
    public List<Option> options() {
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
        return Problems.tellFailures(failures, List.of(), terminal);
    }
}
