package org.pauselens.launcher.cli.commands.plugins;

import java.io.IOException;
import java.lang.module.FindException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.plugin.Plugin;
import org.pauselens.launcher.plugin.PluginException;
import org.pauselens.launcher.plugin.PluginHost;
import org.pauselens.launcher.plugin.PluginListener;
import org.pauselens.launcher.plugin.ProviderInfo;
import org.pauselens.launcher.plugin.fault.ThrownFailure;

/** Takes plugins through their whole life, with a trial run of each provider, beside the built-ins and any others, and says what went wrong. */
final class PluginCheck {
    private final PauseLens lens;
    private final PluginHost host;
    private final Terminal terminal;
    private final PluginListing listing = new PluginListing();
    private final List<Plugin> tried = new ArrayList<>();
    private final List<PluginException> unreadable = new ArrayList<>();
    private final Set<Failure> warned = new HashSet<>();

    PluginCheck(PauseLens lens, Terminal terminal) {
        this.lens = lens;
        this.host = lens.plugins();
        this.terminal = terminal;
    }

    int run(List<String> operands) throws IOException {
        host.addListener(new PluginListener() {
            @Override
            public void onWarning(Failure problem) {
                warned.add(problem);
            }
        });
        List<Plugin> others = host.plugins();
        for (String operand : operands) {
            load(Path.of(operand));
        }
        tried.addAll(host.plugins());
        tried.removeAll(others);
        host.unusedSettings()
                .forEach(name -> terminal.tell(
                        "warning: --set " + name + ": no plugin or provider of that name takes settings"));
        long failed = unreadable.size();
        List<Failure> failures = new ArrayList<>();
        for (Plugin plugin : tried) {
            List<Failure> own = new ArrayList<>(plugin.failures());
            own.addAll(tryProviders(plugin));
            listing.add(plugin, host.plugins(), own);
            failures.addAll(own);
            failed += own.isEmpty() ? 0 : 1;
        }
        StringBuilder text = new StringBuilder(listing.toString());
        unreadable.forEach(e -> text.append("error: " + Terminal.plain(String.valueOf(e.getMessage())) + "\n"));
        terminal.print(text.toString());

        failures.forEach(failure -> ProblemPrinter.tellStackTrace(failure, terminal));
        tried.forEach(Plugin::uninstall);
        for (Failure leak : host.findLeaks()) {
            if (warned.add(leak)) {
                PluginWarnings.tell(leak, terminal);
            }
        }
        int all = tried.size() + unreadable.size();
        String verdict = failed > 0
                ? "failed: " + failed + " of " + all + " cannot be deployed"
                : "ok: " + all + (all == 1 ? " plugin starts and stops" : " plugins start and stop")
                        + (warned.isEmpty() ? ", leaving nothing behind" : ", with warnings");
        terminal.print("\n" + verdict + "\n");
        return failed > 0 ? ExitStatus.PLUGIN_FAILED : ExitStatus.DONE;
    }

    private List<Failure> tryProviders(Plugin plugin) throws IOException {
        List<Failure> failures = new ArrayList<>();
        for (ProviderInfo provider : plugin.providers()) {
            ProviderTrial trial = new ProviderTrial(lens, provider);
            trial.failure()
                    .ifPresent(failure -> failures.add(new ThrownFailure(
                            failure.provider(),
                            failure.origin(),
                            "the " + provider + " failed its trial run: " + failure.message(),
                            failure.stackTrace())));
            trial.obstacle()
                    .ifPresent(reason -> terminal.tell("the " + provider + " could not be tried in full: " + reason));
        }
        return failures;
    }

    private void load(Path path) throws IOException {
        if (!Files.exists(path)) {
            throw new IOException(path + ": no such file or folder");
        }
        if (path.toString().endsWith(".jar") || (Files.isDirectory(path) && holdsSeveralPlugins(path))) {
            host.installAll(path);
            return;
        }
        try {
            start(host.install(path));
        } catch (PluginException e) {
            unreadable.add(e);
        }
    }

    private static void start(Plugin plugin) {
        try {
            plugin.start();
        } catch (PluginException e) {
            // The plugin keeps the reason, and is listed with it.
        }
    }

    /** A folder is one plugin with its libraries, unless it holds other folders or several jars with providers. */
    private static boolean holdsSeveralPlugins(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> entries = files.filter(
                            file -> !String.valueOf(file.getFileName()).startsWith("."))
                    .toList();
            return entries.stream().anyMatch(entry -> Files.isDirectory(entry) && !entry.endsWith("lib"))
                    || entries.stream().filter(PluginCheck::mayProvide).count() > 1;
        }
    }

    private static boolean mayProvide(Path file) {
        try {
            return file.toString().endsWith(".jar")
                    && ModuleFinder.of(file).findAll().stream()
                            .map(ModuleReference::descriptor)
                            .flatMap(module -> module.provides().stream())
                            .anyMatch(provides -> provides.service().startsWith("org.pauselens."));
        } catch (FindException e) {
            return true;
        }
    }
}
