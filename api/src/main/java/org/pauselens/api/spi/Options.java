package org.pauselens.api.spi;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The {@code key=value} settings of a sink, format or plugin. Immutable. */
public final class Options {
    private static final Options NONE = new Options(Map.of());

    private final Map<String, String> values;

    private Options(Map<String, String> values) {
        this.values = values;
    }

    /** {@return no settings} */
    public static Options none() {
        return NONE;
    }

    /** {@return one setting} */
    public static Options of(String key, String value) {
        return NONE.with(key, value);
    }

    /** {@return these settings and one more, which replaces any of its key} */
    public Options with(String key, String value) {
        Map<String, String> copy = new TreeMap<>(values);
        copy.put(key, requireNonNull(value, "value"));
        return new Options(Collections.unmodifiableMap(copy));
    }

    /** {@return the value of a key} */
    public Optional<String> get(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /**
     * {@return the value of a key that must be there}
     *
     * @throws OptionException if it is not
     */
    public String require(String key) {
        String value = values.get(key);
        if (value == null || value.isEmpty()) {
            throw new OptionException("option " + key + "=... is required");
        }
        return value;
    }

    /**
     * {@return these settings, having checked that they hold no other keys}
     *
     * @throws OptionException if they do
     */
    public Options allowOnly(String... keys) {
        List<String> known = List.of(keys);
        for (String key : values.keySet()) {
            if (!known.contains(key)) {
                throw new OptionException("unknown option '" + key + "'; "
                        + (known.isEmpty() ? "there are none" : "use " + String.join(", ", known)));
            }
        }
        return this;
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
