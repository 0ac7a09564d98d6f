package org.pauselens.launcher.cli;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.Quantity;
import org.pauselens.launcher.cli.reading.SinkSpec;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.cli.syntax.CommonOptions;
import org.pauselens.launcher.plugin.PluginHost;

/** The settings of {@code --set NAME:KEY=VALUE,...}. */
final class PluginSettings {

    private static final String CALL_LIMIT = "pauselens.call.limit";

    private PluginSettings() {}

    /** A host with the settings. Those of one name add up, and the last value of a key counts. */
    static PluginHost host(Arguments arguments) {
        Map<String, Options> settings = new HashMap<>();
        for (String text : arguments.all(CommonOptions.SET)) {
            int colon = text.indexOf(':');
            Options before = colon > 0 ? settings.getOrDefault(text.substring(0, colon), Options.none()) : null;
            Options all = before == null ? null : SinkSpec.withSettings(before, text.substring(colon + 1));
            if (all == null) {
                // The text is not repeated, as it may hold a password.
                throw new OptionException("--set takes NAME:KEY=VALUE,...");
            }
            settings.put(text.substring(0, colon), all);
        }
        PluginHost.Builder host = PluginHost.builder();
        settings.forEach(host::settings);
        String limit = System.getProperty(CALL_LIMIT);
        if (limit != null) {
            long limitNanos = (long) Quantity.DURATION.parse(limit);
            if (limitNanos == 0) {
                throw new OptionException(CALL_LIMIT + " must be more than 0");
            }
            host.callLimit(Duration.ofNanos(limitNanos));
        }
        return host.build();
    }

    /** Refuses settings that nothing took, or only warns if their plugin may have failed or be still to come. */
    static void checkUsed(Arguments arguments, PluginHost host, boolean moreMayCome, Terminal terminal) {
        if (arguments.all(CommonOptions.SET).isEmpty()) {
            return;
        }
        for (String name : host.unusedSettings()) {
            String message = "--set " + name + ": no plugin or provider of that name takes settings";
            if (!moreMayCome
                    && host.plugins().stream()
                            .allMatch(plugin -> plugin.failures().isEmpty())) {
                throw new OptionException(message + "; pauselens plugins lists the names");
            }
            terminal.tell("warning: " + message + " so far");
        }
    }
}
