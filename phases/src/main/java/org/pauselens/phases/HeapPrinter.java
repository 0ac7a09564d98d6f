package org.pauselens.phases;

import java.util.Locale;
import java.util.Optional;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;

/** HotSpot's lines about a JVM's settings and the sizes of its heap. */
final class HeapPrinter {
    private static final long KB = 1024;
    private static final long MB = KB * KB;

    private HeapPrinter() {}

    static void header(Run run, UnifiedLogWriter log) {
        run.collector()
                .ifPresent(collector -> log.info(
                        "gc",
                        "Using "
                                + switch (collector) {
                                    case Names.Collector.ZGC -> "The Z Garbage Collector";
                                    case Names.Collector.CMS -> "Concurrent Mark Sweep";
                                    default -> collector;
                                }));
        run.jdkVersion().ifPresent(version -> log.info("gc,init", "Version: " + version + " (release)"));
        if (run.totalCpus().isPresent() && run.availableCpus().isPresent()) {
            log.info(
                    "gc,init",
                    "CPUs: " + run.totalCpus().getAsInt() + " total, "
                            + run.availableCpus().getAsInt() + " available");
        }
        run.compressedOops().ifPresent(on -> log.info("gc,init", "Compressed Oops: " + (on ? "Enabled" : "Disabled")));
        if (is(run, Names.Collector.SHENANDOAH) && run.generational().orElse(false)) {
            log.info("gc,init", "Mode: Generational");
        }
        run.regionBytes().ifPresent(bytes -> log.info("gc,init", "Heap Region Size: " + size(bytes)));
        run.minHeapBytes().ifPresent(bytes -> log.info("gc,init", "Heap Min Capacity: " + size(bytes)));
        run.initialHeapBytes().ifPresent(bytes -> log.info("gc,init", "Heap Initial Capacity: " + size(bytes)));
        run.maxHeapBytes().ifPresent(bytes -> log.info("gc,init", "Heap Max Capacity: " + size(bytes)));
        run.parallelWorkers().ifPresent(workers -> log.info("gc,init", "Parallel Workers: " + workers));
        run.concurrentWorkers().ifPresent(workers -> log.info("gc,init", "Concurrent Workers: " + workers));
    }

    static void spaces(Run run, Pause pause, UnifiedLogWriter log) {
        long regionBytes = is(run, Names.Collector.G1) ? run.regionBytes().orElse(0) : 0;
        pause.spaces().forEach((space, sizes) -> {
            if (space.equals(Names.Space.METASPACE)) {
                log.info("gc,metaspace", "Metaspace: " + change(sizes, KB));
            } else if (regionBytes > 0 && !space.equals(Names.Space.YOUNG) && unit(sizes, regionBytes) == regionBytes) {
                log.info("gc,heap", space + " regions: " + change(sizes, regionBytes, ""));
            } else {
                generation(run, space)
                        .ifPresent(name ->
                                log.info("gc,heap", name + ": " + change(sizes, KB) + youngParts(space, pause)));
            }
        });
    }

    /** The last column of a row of ZGC's heap table. Readers need it to work out what was allocated during a cycle. */
    static void reclaimed(Run run, ConcurrentPhase cycle, UnifiedLogWriter log) {
        cycle.reclaimedBytes().ifPresent(bytes -> {
            long maxBytes = run.maxHeapBytes().orElse(0);
            String percent = maxBytes == 0 ? "-" : Math.round(100.0 * (double) bytes / (double) maxBytes) + "%";
            log.info(
                    "gc,heap",
                    "Reclaimed:" + "         -".repeat(3) + "         " + size(bytes) + " (" + percent + ")");
        });
    }

    /** Epsilon's line. Where the run does not state its limit, the committed size stands for it. */
    static void sample(Run run, HeapSample sample, UnifiedLogWriter log) {
        long committedBytes = sample.capacityBytes().orElse(sample.usedBytes());
        long reservedBytes = run.maxHeapBytes().orElse(committedBytes);
        log.info(
                "gc",
                "Heap: " + size(reservedBytes) + " reserved, " + share(committedBytes, reservedBytes) + " committed, "
                        + share(sample.usedBytes(), reservedBytes) + " used");
    }

    private static String share(long bytes, long wholeBytes) {
        double percent = 100.0 * (double) bytes / (double) Math.max(1, wholeBytes);
        return String.format(Locale.ROOT, "%s (%.2f%%)", size(bytes), percent);
    }

    private static String youngParts(String space, Pause pause) {
        Occupancy eden = pause.spaces().get(Names.Space.EDEN);
        Occupancy survivor = pause.spaces().get(Names.Space.SURVIVOR);
        return space.equals(Names.Space.YOUNG) && eden != null && survivor != null
                ? " Eden: " + change(eden, KB) + " From: " + change(survivor, KB)
                : "";
    }

    private static Optional<String> generation(Run run, String space) {
        boolean isYoung = space.equals(Names.Space.YOUNG);
        if (!isYoung && !space.equals(Names.Space.OLD)) {
            return Optional.empty();
        }
        return run.collector().map(collector -> switch (collector) {
            case Names.Collector.SERIAL -> isYoung ? "DefNew" : "Tenured";
            case Names.Collector.PARALLEL -> isYoung ? "PSYoungGen" : "ParOldGen";
            case Names.Collector.CMS -> isYoung ? "ParNew" : "CMS";
            default -> null;
        });
    }

    /** The whole heap, as in a pause's last line: in megabytes, unless that would round it. */
    static String change(Occupancy sizes) {
        return change(sizes, MB);
    }

    private static String change(Occupancy sizes, long largestUnit) {
        long unit = unit(sizes, largestUnit);
        return change(sizes, unit, suffix(unit));
    }

    private static String change(Occupancy sizes, long unit, String suffix) {
        String capacity =
                sizes.capacityBytes().isPresent() ? "(" + sizes.capacityBytes().getAsLong() / unit + suffix + ")" : "";
        return sizes.beforeBytes() / unit + suffix + "->" + sizes.afterBytes() / unit + suffix + capacity;
    }

    private static String size(long bytes) {
        long unit = unit(Occupancy.of(bytes, 0), MB);
        return bytes / unit + suffix(unit);
    }

    /** The largest unit that divides every size: the one given, kilobytes or bytes. */
    private static long unit(Occupancy sizes, long largest) {
        long bits =
                sizes.beforeBytes() | sizes.afterBytes() | sizes.capacityBytes().orElse(0);
        if (bits % largest == 0) {
            return largest;
        }
        return bits % KB == 0 ? KB : 1;
    }

    private static String suffix(long unit) {
        return unit == MB ? "M" : unit == KB ? "K" : "B";
    }

    static boolean is(Run run, String collector) {
        return run.collector().equals(Optional.of(collector));
    }
}
