package org.pauselens.launcher.plugin.graph;

import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleDescriptor.Version;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.jar.PluginJar;

/** The versions of another plugin that a module accepts, and the words for them. */
record VersionRange(String text, Predicate<Version> test) {
    private static final String ATTRIBUTE = "Pauselens-Requires";
    private static final String NUMBER = "\\s*(\\d[\\w.+-]*)?\\s*";

    /** One entry of the attribute, such as {@code com.example.alerts [1.2,3)}. */
    private static final Pattern ENTRY =
            Pattern.compile("\\s*([^\\s,\\[(]+)\\s*(([\\[(])" + NUMBER + "," + NUMBER + "([\\])]))\\s*(?:,|$)");

    /**
     * The range in the jar's manifest, or else the version that it was compiled against and later ones with the same
     * major number. Null stands for any version.
     */
    static @Nullable VersionRange of(PluginJar jar, Requires requires) throws LoadException {
        VersionRange stated = inManifest(jar).get(requires.name());
        Version compiled = requires.compiledVersion().orElse(null);
        if (stated != null || compiled == null) {
            return stated;
        }
        return new VersionRange(
                compiled + " or a later " + major(compiled) + ".x",
                version -> version.compareTo(compiled) >= 0 && major(version).equals(major(compiled)));
    }

    boolean contains(@Nullable String version) {
        Version parsed = PluginVersions.parse(version);
        return parsed != null && test.test(parsed);
    }

    private static Map<String, VersionRange> inManifest(PluginJar jar) throws LoadException {
        String value = jar.manifestValue(ATTRIBUTE).strip();
        Map<String, VersionRange> ranges = new HashMap<>();
        Matcher entry = ENTRY.matcher(value);
        for (int at = 0; at < value.length(); at = entry.end()) {
            VersionRange range = entry.region(at, value.length()).lookingAt() ? between(entry) : null;
            if (range == null) {
                throw new LoadException(
                        jar.origin(),
                        "has \"" + ATTRIBUTE + ": " + value + "\" in its manifest; write each entry as"
                                + " a module and a range, such as com.example.alerts [1.2,3)");
            }
            String module = entry.group(1);
            if (jar.descriptor().requires().stream()
                    .noneMatch(requires -> requires.name().equals(module))) {
                throw new LoadException(
                        jar.origin(),
                        "names " + module + " under " + ATTRIBUTE
                                + " in its manifest, but does not require that module");
            }
            ranges.put(module, range);
        }
        return ranges;
    }

    private static @Nullable VersionRange between(Matcher entry) {
        Version low = PluginVersions.parse(entry.group(4));
        Version high = PluginVersions.parse(entry.group(5));
        if ((low == null && entry.group(4) != null) || (high == null && entry.group(5) != null)) {
            return null;
        }
        boolean withLow = entry.group(3).equals("[");
        boolean withHigh = entry.group(6).equals("]");
        return new VersionRange(
                entry.group(2),
                version -> (low == null || isBelow(low, version, withLow))
                        && (high == null || isBelow(version, high, withHigh)));
    }

    private static boolean isBelow(Version lower, Version higher, boolean orEqual) {
        int order = lower.compareTo(higher);
        return order < 0 || (orEqual && order == 0);
    }

    private static String major(Version version) {
        return version.toString().replaceFirst("\\D.*", "");
    }
}
