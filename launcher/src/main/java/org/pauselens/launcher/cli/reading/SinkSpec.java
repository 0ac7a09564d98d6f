package org.pauselens.launcher.cli.reading;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;

/** A sink as users write it: {@code NAME[:KEY=VALUE,...]}. */
public record SinkSpec(String name, Options options) {
    public static final String FILE = "file";

    public static SinkSpec parse(String text) {
        int colon = text.indexOf(':');
        if (colon < 0) {
            return new SinkSpec(text, Options.none());
        }
        Options options = withSettings(Options.none(), text.substring(colon + 1));
        if (options == null) {
            throw new OptionException("--sink '" + text + "' is not NAME:KEY=VALUE,...");
        }
        return new SinkSpec(text.substring(0, colon), options);
    }

    /** Adds the settings in {@code KEY=VALUE,...}, or returns null if the text has another form. */
    public static @Nullable Options withSettings(Options before, String text) {
        Options options = before;
        // A comma that no key follows is part of a value, as in a file's name.
        for (String setting : text.split(",(?=[\\w.-]+=)", -1)) {
            int equals = setting.indexOf('=');
            if (equals <= 0) {
                return null;
            }
            options = options.with(setting.substring(0, equals), setting.substring(equals + 1));
        }
        return options;
    }
}
