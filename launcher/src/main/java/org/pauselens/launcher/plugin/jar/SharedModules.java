package org.pauselens.launcher.plugin.jar;

import java.util.Map;
import java.util.Set;

/** The modules of pauselens that plugins may use, and so must not bring along. */
public final class SharedModules {
    public static final String API = "org.pauselens.api";

    /** The exported packages of each. */
    public static final Map<String, Set<String>> EXPORTS = Map.of(
            API,
            Set.of(API + ".advice", API + ".event", API + ".spi", API + ".summary"),
            "org.pauselens.histograms",
            Set.of("org.pauselens.histograms"),
            "org.pauselens.phases",
            Set.of("org.pauselens.phases"),
            "org.pauselens.serializers",
            Set.of("org.pauselens.serializers"));

    private SharedModules() {}

    public static boolean isShared(String moduleName) {
        return EXPORTS.containsKey(moduleName);
    }

    public static boolean isSharedPackage(String packageName) {
        return packageName.startsWith(API + ".") || EXPORTS.containsKey(packageName);
    }
}
