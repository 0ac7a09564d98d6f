package org.pauselens.benchmarks.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Draws from the flags that {@code tune} may change, without looking at any log. */
public final class RandomFlags {
    private final Random random;

    /** The same seed gives the same draws. */
    public RandomFlags(long seed) {
        random = new Random(seed);
    }

    /** A collector, and each other flag in half of the draws. */
    public List<String> next(int heapMegabytes) {
        String collector = List.of("G1", "Parallel", "Serial").get(random.nextInt(3));
        List<String> flags = new ArrayList<>(List.of(
                "-Xmn" + heapMegabytes * random.nextInt(10, 70) / 100 + "m",
                "-XX:SurvivorRatio=" + (1 << random.nextInt(7)),
                "-XX:MaxTenuringThreshold=" + random.nextInt(16),
                "-XX:ParallelGCThreads="
                        + random.nextInt(1, Runtime.getRuntime().availableProcessors() + 1)));
        if (collector.equals("G1")) {
            flags.add("-XX:G1HeapRegionSize=" + (1 << random.nextInt(3)) + "m");
            flags.add("-XX:InitiatingHeapOccupancyPercent=" + random.nextInt(30, 85));
        }
        flags.removeIf(flag -> random.nextBoolean());
        flags.add(0, "-XX:+Use" + collector + "GC");
        return flags;
    }
}
