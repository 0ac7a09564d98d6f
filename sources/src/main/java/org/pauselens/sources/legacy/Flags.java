package org.pauselens.sources.legacy;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Limits;
import org.pauselens.sources.text.Line;

/** What a JVM's {@code -XX} flags say about its run. */
final class Flags {
    private Flags() {}

    static @Nullable String collector(Map<String, String> flags) {
        if (isOn(flags, "UseG1GC")) {
            return Names.Collector.G1;
        } else if (isOn(flags, "UseConcMarkSweepGC")) {
            return Names.Collector.CMS;
        } else if (isOn(flags, "UseShenandoahGC")) {
            return Names.Collector.SHENANDOAH;
        } else if (isOn(flags, "UseParallelGC") || isOn(flags, "UseParallelOldGC")) {
            return Names.Collector.PARALLEL;
        }
        return isOn(flags, "UseSerialGC") || isOn(flags, "UseParNewGC") ? Names.Collector.SERIAL : null;
    }

    static void describe(Map<String, String> flags, Run.Builder run) {
        run.flags(flags);
        long initialHeapBytes = number(flags, "InitialHeapSize");
        long maxHeapBytes = number(flags, "MaxHeapSize");
        long regionBytes = number(flags, "G1HeapRegionSize");
        long parallelWorkers = number(flags, "ParallelGCThreads");
        long concurrentWorkers = number(flags, "ConcGCThreads");
        if (initialHeapBytes > 0) {
            run.initialHeapBytes(initialHeapBytes);
        }
        if (maxHeapBytes > 0) {
            run.maxHeapBytes(maxHeapBytes);
        }
        if (regionBytes > 0 && isOn(flags, "UseG1GC")) {
            run.regionBytes(Long.highestOneBit(regionBytes)); // G1 rounds it down to a power of two.
        }
        if (parallelWorkers > 0 && parallelWorkers <= Limits.WORKERS) {
            run.parallelWorkers((int) parallelWorkers);
        }
        if (concurrentWorkers > 0 && concurrentWorkers <= Limits.WORKERS) {
            run.concurrentWorkers((int) concurrentWorkers);
        }
        if (flags.containsKey("UseCompressedOops")) {
            run.compressedOops(isOn(flags, "UseCompressedOops"));
        }
    }

    private static boolean isOn(Map<String, String> flags, String name) {
        return "true".equals(flags.get(name));
    }

    private static long number(Map<String, String> flags, String name) {
        ByteCursor cursor = new ByteCursor().reset(Line.of(flags.getOrDefault(name, "")));
        long value = cursor.integer();
        return cursor.atEnd() ? value : ByteCursor.NONE;
    }
}
