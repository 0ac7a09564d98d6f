package org.pauselens.launcher.cli.commands.plugins;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.plugin.Plugin;
import org.pauselens.launcher.plugin.ProviderInfo;

/** Plugins as text: a line for each, with version, state and origin, and below it its providers, their thresholds and its dependencies. */
final class PluginListing {
    private final StringJoiner blocks = new StringJoiner("\n");

    void addBuiltIns(List<ProviderInfo> providers) {
        providers.stream()
                .collect(Collectors.groupingBy(ProviderInfo::origin, TreeMap::new, Collectors.toList()))
                .forEach((origin, own) -> {
                    Optional<String> version = own.get(0).version();
                    String name =
                            origin.replace(version.map(number -> "-" + number).orElse("") + ".jar", "");
                    add(name, version, "active", "built in: " + origin, own, List.of(), List.of());
                });
    }

    /** Adds a plugin, with its place among all the plugins. */
    void add(Plugin plugin, List<Plugin> all, List<Failure> failures) {
        String state = plugin.state().name().toLowerCase(Locale.ROOT);
        add(
                plugin.name(),
                plugin.version(),
                state,
                plugin.origin().toString(),
                plugin.providers(),
                graphLines(plugin, all),
                failures);
    }

    private void add(
            String name,
            Optional<String> version,
            String state,
            String origin,
            List<ProviderInfo> providers,
            List<String> graph,
            List<Failure> failures) {
        List<String> lines = new ArrayList<>();
        lines.add(name + "  " + version.orElse("(no version)") + "  " + state + "  " + origin);
        int kindWidth = width(providers, ProviderInfo::kind);
        int nameWidth = width(providers, ProviderInfo::name);
        for (ProviderInfo provider : providers) {
            lines.add("  " + padded(provider.kind(), kindWidth) + padded(provider.name(), nameWidth)
                    + provider.description());
            for (Threshold threshold : provider.thresholds()) {
                lines.add(" ".repeat(kindWidth + 6) + provider.name() + "." + threshold.key() + "="
                        + threshold.defaultText() + "  " + threshold.description());
            }
        }
        lines.addAll(graph);
        failures.forEach(failure -> lines.add("  error: " + failure.origin() + ": " + failure.message()));
        blocks.add(lines.stream()
                .map(line -> Terminal.plain(line).stripTrailing() + "\n")
                .collect(Collectors.joining()));
    }

    private static List<String> graphLines(Plugin plugin, List<Plugin> all) {
        List<String> lines = new ArrayList<>();
        plugin.publishedModules().forEach(module -> lines.add("  exports the module " + module));
        plugin.dependencies().forEach(dependency -> lines.add("  requires " + title(dependency)));
        all.stream()
                .filter(other -> other.dependencies().contains(plugin))
                .forEach(dependent -> lines.add("  required by " + title(dependent)));
        return lines;
    }

    private static String title(Plugin plugin) {
        return plugin.name() + plugin.version().map(version -> " " + version).orElse("");
    }

    private static int width(List<ProviderInfo> providers, Function<ProviderInfo, String> column) {
        return providers.stream().map(column).mapToInt(String::length).max().orElse(0);
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(width - text.length() + 2);
    }

    @Override
    public String toString() {
        return blocks.toString();
    }
}
