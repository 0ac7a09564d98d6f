package org.pauselens.launcher.cli.commands.plugins;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.BuiltInCommand;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.PluginHost;

/** {@code pauselens plugins}: lists or checks plugins. */
public final class PluginsCommand extends BuiltInCommand {
    public PluginsCommand() {
        super(
                "plugins",
                "[list | check JAR|DIR... | new DIR]",
                "list the plugins and providers, try a plugin before deploying it, or begin a new one");
    }

    @Override
    public boolean checksSettingsItself(Arguments arguments) {
        return arguments.operands().contains("check");
    }

    @Override
    public int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException {
        List<String> words = arguments.operands();
        if (words.isEmpty() || words.equals(List.of("list"))) {
            return list(lens.plugins(), terminal);
        }
        if (words.size() == 2 && words.get(0).equals("new") && !words.get(1).isEmpty()) {
            ProjectTemplate project = new ProjectTemplate(Path.of(words.get(1)));
            project.write();
            terminal.tell("wrote " + words.get(1) + "; in there, run: mvn package && pauselens plugins check "
                    + project.jar());
            return ExitStatus.DONE;
        }
        if (words.size() < 2 || !words.get(0).equals("check")) {
            throw new OptionException("'" + String.join(" ", words) + "' is none of list, check JAR|DIR and new DIR");
        }
        return new PluginCheck(lens, terminal).run(words.subList(1, words.size()));
    }

    private static int list(PluginHost host, Terminal terminal) throws IOException {
        PluginListing listing = new PluginListing();
        listing.addBuiltIns(host.builtInProviders());
        host.plugins().forEach(plugin -> listing.add(plugin, host.plugins(), plugin.failures()));
        terminal.print(listing.toString());
        try (Lease lease = host.lease()) {
            return ProblemPrinter.tellFailures(lease.failures(), List.of(), terminal);
        }
    }
}
