package org.pauselens.sources.legacy.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.Token;

/** What a JVM's {@code -XX} flags say about its run. */
final class FlagLine {
    private static final Token FLAG = Token.of("-XX:");
    private static final Pattern SWITCH_OR_NUMBER = Pattern.compile("[+-]\\w+|\\w+=-?[\\d.]+");
    private static final Pattern TEXT = Pattern.compile("(?s)[A-Z]\\w*=(?!-?[\\d.]+[kKmMgG]?(\\s|$)).*");
    private static final int MOST_FLAGS = 1000;

    private FlagLine() {}

    /**
     * Reads the flags in the rest of a line. A value is not quoted, so {@code -XX:OnError=java -XX:+UseG1GC -jar a.jar}
     * is one flag. Words that follow a switch or a number show that the last text value had not ended yet.
     */
    static Map<String, String> read(ByteCursor cursor, boolean whole) {
        List<String> settings = new ArrayList<>();
        int afterText = -1;
        while (cursor.skipPast(FLAG) && settings.size() < MOST_FLAGS) {
            int next = cursor.indexOf(FLAG);
            if (next < 0 && !whole) {
                break;
            }
            int end = Math.min(next < 0 ? cursor.end() : next, cursor.position() + 4 * ParserLimits.NAME_BYTES);
            String setting = cursor.text(cursor.position(), end).strip();
            if (SWITCH_OR_NUMBER.matcher(setting).matches()) {
                settings.add(setting);
            } else if (TEXT.matcher(setting).matches()) {
                settings.add(setting);
                afterText = settings.size();
            } else if (afterText >= 0) {
                settings.subList(afterText, settings.size()).clear();
            } else {
                settings.add(setting);
            }
        }
        return byName(settings);
    }

    private static Map<String, String> byName(List<String> settings) {
        Map<String, String> flags = new LinkedHashMap<>();
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            if (setting.startsWith("+") || setting.startsWith("-")) {
                flags.put(setting.substring(1), String.valueOf(setting.startsWith("+")));
            } else if (equals > 0) {
                flags.put(setting.substring(0, equals), setting.substring(equals + 1));
            }
        }
        return flags;
    }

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
        if (parallelWorkers > 0 && parallelWorkers <= ParserLimits.WORKERS) {
            run.parallelWorkers((int) parallelWorkers);
        }
        if (concurrentWorkers > 0 && concurrentWorkers <= ParserLimits.WORKERS) {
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
