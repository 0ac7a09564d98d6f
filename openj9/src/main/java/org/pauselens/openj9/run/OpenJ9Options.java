package org.pauselens.openj9.run;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.pauselens.api.advice.JvmFlag;
import org.pauselens.api.event.JvmArguments;

/** The options of OpenJ9's collectors, by the flag names that {@link JvmArguments#flagsSetBy} gives them. */
public final class OpenJ9Options {
    private static final JvmFlag SIZE = JvmFlag.PLAIN.withRange(1 << 20, Double.POSITIVE_INFINITY);
    private static final JvmFlag THREADS = JvmFlag.PLAIN.withRange(1, Integer.MAX_VALUE);
    private static final JvmFlag PERCENT = JvmFlag.PLAIN.withRange(0, 100);
    private static final JvmFlag OFF = JvmFlag.PLAIN.withDefault("false");
    private static final Map<String, JvmFlag> FLAGS = Map.ofEntries(
            Map.entry("MaxHeapSize", SIZE),
            Map.entry("InitialHeapSize", SIZE),
            Map.entry("NewSize", SIZE),
            Map.entry("MaxNewSize", SIZE),
            Map.entry("Xmos", SIZE),
            Map.entry("Xmox", SIZE),
            Map.entry("Xsoftmx", SIZE),
            Map.entry("MaxDirectMemorySize", JvmFlag.PLAIN),
            Map.entry("MaxRAMPercentage", PERCENT),
            Map.entry("InitialRAMPercentage", PERCENT),
            Map.entry("ActiveProcessorCount", JvmFlag.PLAIN),
            Map.entry("Xgcthreads", THREADS),
            Map.entry("Xgcmaxthreads", THREADS),
            Map.entry("Xconcurrentbackground", JvmFlag.PLAIN.withDefault("1")),
            Map.entry("DisableExplicitGC", OFF),
            Map.entry("Xgc:bufferedLogging", OFF));

    private OpenJ9Options() {}

    /** A flag that a policy heeds. An empty policy stands for any. */
    public static Optional<JvmFlag> flag(String name, String policy) {
        boolean isHeeded = switch (name) {
            case "NewSize", "MaxNewSize" -> !policy.equals("optthruput") && !policy.equals("optavgpause");
            case "Xconcurrentbackground" -> !policy.equals("optthruput") && !policy.equals(OpenJ9Names.BALANCED);
            default -> true;
        };
        return isHeeded ? Optional.ofNullable(FLAGS.get(name)) : Optional.empty();
    }

    static boolean isKnown(String argument) {
        Set<String> names = JvmArguments.flagsSetBy(argument).keySet();
        return !names.isEmpty() && FLAGS.keySet().containsAll(names);
    }
}
