package org.pauselens.launcher.cli.commands.plugins;

import java.io.IOException;
import java.util.List;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.Arguments;
import org.pauselens.launcher.cli.spi.BuiltInCommand;
import org.pauselens.launcher.cli.spi.CommandOption;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.PluginHost;

/** {@code pauselens plugins}: lists or checks plugins. */
public final class PluginsCommand extends BuiltInCommand {
    public PluginsCommand() {
        super(
                "plugins",
                "[list | check JAR|DIR...]",
                "list the plugins and providers, or try a plugin before deploying it");
    }

    @Override
    public List<CommandOption> options() {
        return List.of();
    }

    @Override
    public boolean loadsPluginsLater(Arguments arguments) {
        return arguments.operands().contains("check");
    }

    @Override
    public int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException {
        List<String> words = arguments.operands();
        if (words.isEmpty() || words.equals(List.of("list"))) {
            return list(lens.plugins(), terminal);
        }
        if (words.size() < 2 || !words.get(0).equals("check")) {
            throw new OptionException("'" + String.join(" ", words) + "' is neither list nor check JAR|DIR");
        }
        return new PluginCheck(lens.plugins(), terminal).run(words.subList(1, words.size()));
    }

    private static int list(PluginHost host, Terminal terminal) throws IOException {
        PluginListing listing = new PluginListing();
        listing.addBuiltIns(host.builtInProviders());
        host.plugins().forEach(plugin -> listing.add(plugin, host.plugins()));
        terminal.print(listing.toString());
        try (Lease lease = host.lease()) {
            return ProblemPrinter.tellFailures(lease.failures(), List.of(), terminal);
        }
    }
}
