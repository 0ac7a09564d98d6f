package org.pauselens.diagnoses.flags;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pauselens.api.event.Names;

/** What no listing of a JDK says about a flag. It is written down only for the flags that rules advise or check. */
final class FlagNotes {
    /** The first release in which G1's flag for the start of marking is {@link #NEW_MARKING_START}, by OpenJDK's source. */
    static final int MARKING_START_RENAMED = 27;

    static final String OLD_MARKING_START = "InitiatingHeapOccupancyPercent";
    static final String NEW_MARKING_START = "G1IHOP";

    private static final String G1 = Names.Collector.G1;
    private static final String CMS = Names.Collector.CMS;
    private static final String PARALLEL = Names.Collector.PARALLEL;
    private static final String SERIAL = Names.Collector.SERIAL;
    private static final String ZGC = Names.Collector.ZGC;
    private static final String SHENANDOAH = Names.Collector.SHENANDOAH;

    /** The table's JDK 8 is a late update. These came during its life, in the given update, and no earlier JDK has them. */
    private static final Map<String, Integer> UPDATE_OF_JDK_8 = Map.of(
            "MetaspaceSize", 0,
            "MaxMetaspaceSize", 0,
            "GCLockerRetryAllocationCount", 0,
            "ExitOnOutOfMemoryError", 92,
            "UseCountedLoopSafepoints", 92,
            "ActiveProcessorCount", 191,
            "InitialRAMPercentage", 191,
            "MaxRAMPercentage", 191);

    /** Deprecated after the table's newest release, by OpenJDK's source. */
    private static final Set<String> RETIRED_LATER = Set.of("MaxRAM", "ParallelRefProcEnabled");

    private static final Map<String, String> REPLACEMENTS = Map.of(
            "MaxRAMFraction", "MaxRAMPercentage",
            "MinRAMFraction", "MinRAMPercentage",
            "InitialRAMFraction", "InitialRAMPercentage",
            "UseParallelOldGC", "UseParallelGC",
            "UseConcMarkSweepGC", "UseG1GC",
            "PrintGC", "-Xlog:gc",
            "PrintGCDetails", "-Xlog:gc*",
            "PrintGCDateStamps", "the time decorator of -Xlog");

    private FlagNotes() {}

    /** The collectors that read a flag; none if all do. */
    static Set<String> readBy(String flag) {
        return switch (flag) {
            case "ConcGCThreads" -> Set.of(G1, CMS, ZGC, SHENANDOAH);
            case "ExplicitGCInvokesConcurrent" -> Set.of(G1, CMS, SHENANDOAH);
            case "ParallelGCThreads" -> Set.of(G1, PARALLEL, CMS, ZGC, SHENANDOAH);
            case "ParallelRefProcEnabled" -> Set.of(G1, PARALLEL, CMS);
            case "UseCMSInitiatingOccupancyOnly" -> Set.of(CMS);
            case "SurvivorRatio", "TargetSurvivorRatio", "NewSize", "MaxNewSize" -> Set.of(G1, PARALLEL, SERIAL, CMS);
            default -> collectorInName(flag);
        };
    }

    private static Set<String> collectorInName(String flag) {
        if (flag.matches("Z[A-Z].*")) {
            return Set.of(ZGC);
        }
        return Stream.of(G1, CMS, SHENANDOAH).filter(flag::startsWith).collect(Collectors.toSet());
    }

    static OptionalInt updateOfJdk8(String flag) {
        return UPDATE_OF_JDK_8.containsKey(flag) ? OptionalInt.of(UPDATE_OF_JDK_8.get(flag)) : OptionalInt.empty();
    }

    static boolean isRetiredLater(String flag) {
        return RETIRED_LATER.contains(flag);
    }

    static Optional<String> replacement(String flag) {
        return Optional.ofNullable(REPLACEMENTS.get(flag));
    }
}
