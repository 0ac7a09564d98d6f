package org.pauselens.sources.legacy.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pauselens.api.event.JvmArguments;

/** Tells the user's arguments from the JVM's own choices, which JDK 8's header mixes in with them. */
final class ChosenFlags {
    private static final Set<String> ALWAYS_THE_JVMS =
            Set.of("MinHeapDeltaBytes", "OldPLABSize", "OldSize", "UseCompressedClassPointers");

    /** The header of a rotated file is written after the collector has started, and has set these too. */
    private static final Set<String> SET_AT_START =
            Set.of("CICompilerCount", "ConcGCThreads", "G1HeapRegionSize", "MarkStackSize", "MaxNewSize");

    private ChosenFlags() {}

    static List<String> asArguments(Map<String, String> header, long memoryBytes) {
        Map<String, String> flags = new LinkedHashMap<>(header);
        List<String> arguments = new ArrayList<>();
        moveSize(flags, "InitialHeapSize", memoryBytes / 64, "-Xms", arguments);
        moveSize(flags, "MaxHeapSize", memoryBytes / 4, "-Xmx", arguments);
        boolean isRotated = flags.containsKey("MinHeapDeltaBytes");
        if (!flags.containsKey("UseG1GC") && (flags.containsKey("NewRatio") || (isRotated && isThirdOfHeap(header)))) {
            flags.keySet().removeAll(Set.of("NewSize", "MaxNewSize"));
        } else if (flags.containsKey("NewSize") && flags.get("NewSize").equals(flags.get("MaxNewSize"))) {
            flags.remove("MaxNewSize");
            moveSize(flags, "NewSize", 0, "-Xmn", arguments);
        }
        flags.keySet().removeIf(name -> ALWAYS_THE_JVMS.contains(name) || (isRotated && SET_AT_START.contains(name)));
        flags.remove("UseCompressedOops", "true");
        flags.forEach((name, value) -> arguments.add(
                switch (value) {
                    case "true" -> "-XX:+" + name;
                    case "false" -> "-XX:-" + name;
                    default -> "-XX:" + name + "=" + value;
                }));
        return arguments;
    }

    private static boolean isThirdOfHeap(Map<String, String> flags) {
        return isNear(number(flags, "MaxNewSize"), number(flags, "MaxHeapSize") / 3);
    }

    private static void moveSize(
            Map<String, String> flags, String name, long defaultBytes, String option, List<String> arguments) {
        long bytes = number(flags, name);
        flags.remove(name);
        if (bytes > 0 && !isNear(bytes, defaultBytes)) {
            arguments.add(option + JvmArguments.size(bytes));
        }
    }

    private static long number(Map<String, String> flags, String name) {
        return JvmArguments.number(flags.getOrDefault(name, "")).orElse(0);
    }

    private static boolean isNear(long bytes, long otherBytes) {
        return Math.abs(bytes - otherBytes) < otherBytes / 500;
    }
}
