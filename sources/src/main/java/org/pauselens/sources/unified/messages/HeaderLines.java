package org.pauselens.sources.unified.messages;

import static org.pauselens.sources.text.ByteCursor.NONE;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.run.RunFacts;
import org.pauselens.sources.unified.run.RunState;

/** Reads what a JVM says about itself when it starts. These lines have no GC id. */
public final class HeaderLines {
    private static final Token USING = Token.of("Using ");
    private static final Token VERSION = Token.of("Version: ");
    private static final Token RELEASE = Token.of(" (release)");
    private static final Token DEBUG_BUILD = Token.of("debug)");
    private static final Token ZGC_STARTS = Token.of("Initializing The Z Garbage Collector");
    private static final Token OLD_REGION_SIZE = Token.of("Heap region size: ");
    private static final Token MINIMUM_HEAP = Token.of("Minimum heap ");
    private static final Token HEAP = Token.of(" heap ");
    private static final Token SIZE = Token.of(", size: ");
    private static final Token ARGUMENTS = Token.of("jvm_args: ");
    private static final Token ENABLED = Token.of("Enabled");
    private static final Token GENERATIONAL = Token.of("Generational");
    private static final int LONGEST_KEY = 40;
    private static final int MOST_FLAGS = 2000;

    /** A JVM writes its banner sooner than this. A log that was converted, or taken from a running JVM, has it later. */
    private static final long BANNER_NANOS = 300 * ByteCursor.NANOS_PER_MILLI;

    private final RunState run;
    private final RunFacts facts;
    private final Set<String> seen = new HashSet<>();

    public HeaderLines(RunState run) {
        this.run = run;
        facts = run.facts;
    }

    /** The collector that a line such as {@code Using G1} names, or null. The cursor stays. */
    public static @Nullable String collector(ByteCursor cursor) {
        if (!cursor.startsWith(USING) || cursor.end() - cursor.position() > LONGEST_KEY) {
            return null;
        }
        return switch (cursor.text(cursor.position() + USING.length(), cursor.end())) {
            case "G1" -> Names.Collector.G1;
            case "Parallel" -> Names.Collector.PARALLEL;
            case "Serial" -> Names.Collector.SERIAL;
            case "Concurrent Mark Sweep" -> Names.Collector.CMS;
            case "The Z Garbage Collector" -> Names.Collector.ZGC;
            case "Shenandoah" -> Names.Collector.SHENANDOAH;
            case "Epsilon", "Epsilon GC" -> Names.Collector.EPSILON;
            default -> null;
        };
    }

    /** Whether the line lists the JVM's arguments, as one with the tag {@code arguments} does from JDK 21. */
    public static boolean isArguments(ByteCursor cursor) {
        return cursor.startsWith(ARGUMENTS);
    }

    /** For a line that a JVM writes once, as it starts, a key that tells it from the others; else null. */
    public static @Nullable String startKey(ByteCursor cursor) {
        return switch (cursor.peek()) {
            case 'U' -> collector(cursor) == null ? null : "collector";
            case 'V' -> isVersion(cursor) ? "version" : null;
            case 'I' -> cursor.startsWith(ZGC_STARTS) ? "ZGC" : null;
            case 'H' -> cursor.startsWith(OLD_REGION_SIZE) ? "regions" : null;
            default -> null;
        };
    }

    private static boolean isVersion(ByteCursor cursor) {
        return cursor.startsWith(VERSION) && (cursor.endsWith(RELEASE) || cursor.endsWith(DEBUG_BUILD));
    }

    /** Notes a {@link #startKey}, and returns whether this run has had it before. */
    public boolean repeats(String startKey) {
        return !seen.add(startKey);
    }

    public void read(ByteCursor cursor) {
        String collector = collector(cursor);
        int colon = cursor.indexOf(':');
        if (collector != null) {
            facts.collectorStated(collector);
            Timestamp now = run.clock.now();
            if (now != null && now.uptimeNanos().orElse(BANNER_NANOS) < BANNER_NANOS) {
                run.gaps.jvmStarted(now);
            }
        } else if (isVersion(cursor)) {
            readVersion(cursor);
        } else if (cursor.take(MINIMUM_HEAP)) {
            readHeapBounds(cursor);
        } else if (colon > 0 && colon - cursor.position() <= LONGEST_KEY) {
            String key = cursor.text(cursor.position(), colon);
            cursor.moveTo(colon + 1);
            cursor.skipSpaces();
            readSize(key, cursor);
            readSetting(key, cursor);
        }
    }

    private void readVersion(ByteCursor cursor) {
        cursor.take(VERSION);
        int end = Math.min(cursor.indexOf(' '), cursor.position() + ParserLimits.NAME_BYTES);
        if (end > cursor.position()) {
            facts.describe().jdkVersion(cursor.text(cursor.position(), end));
        }
        int feature = cursor.count();
        if (feature == 1 && cursor.take('.')) { // A JDK 8 log that was converted says 1.8.0.
            feature = cursor.count();
        }
        if (feature >= 0) {
            facts.describe().jdkFeature(feature);
        }
    }

    private void readHeapBounds(ByteCursor cursor) {
        long least = cursor.integer();
        long initial = cursor.skipPast(HEAP) ? cursor.integer() : NONE;
        long most = cursor.skipPast(HEAP) ? cursor.integer() : NONE;
        if (least != NONE && initial != NONE && most != NONE) {
            facts.describe().minHeapBytes(least).initialHeapBytes(initial).maxHeapBytes(most);
        }
    }

    private void readSize(String key, ByteCursor cursor) {
        long bytes = cursor.size();
        if (bytes <= 0) {
            return;
        }
        switch (key) {
            case "Heap Region Size", "Heap region size" -> facts.regionBytes(bytes);
            case "Heap Min Capacity", "Min Capacity" -> facts.describe().minHeapBytes(bytes);
            case "Heap Initial Capacity", "Initial Capacity" -> facts.describe().initialHeapBytes(bytes);
            case "Heap Max Capacity", "Max Capacity" -> facts.describe().maxHeapBytes(bytes);
            case "Memory" -> facts.describe().memoryBytes(bytes);
            default -> {}
        }
    }

    private void readSetting(String key, ByteCursor cursor) {
        switch (key) {
            case "Converted from" ->
                readOtherVm(cursor.text(
                        cursor.position(), Math.min(cursor.end(), cursor.position() + ParserLimits.NAME_BYTES)));
            case "Compressed Oops" -> facts.describe().compressedOops(cursor.startsWith(ENABLED));
            case "Mode" -> {
                if (facts.collectorIs(Names.Collector.SHENANDOAH)) {
                    facts.generational(cursor.startsWith(GENERATIONAL));
                }
            }
            case "CommandLine flags" -> readFlags(cursor.text(cursor.position(), cursor.end()));
            case "jvm_args" ->
                facts.describe()
                        .arguments(List.of(
                                cursor.text(cursor.position(), cursor.end()).split(" ", MOST_FLAGS)));
            case "Pre-touch" -> {
                if (cursor.startsWith(ENABLED)) {
                    facts.describe().flags(Map.of("AlwaysPreTouch", "true"));
                }
            }
            case "GC Workers for Young Generation" -> facts.generational(true);
            case "Heap address" -> { // Written only when references are compressed.
                int megabytes = cursor.skipPast(SIZE) ? cursor.count() : -1;
                if (megabytes > 0) {
                    facts.describe().compressedOops(true).maxHeapBytes((long) megabytes << 20);
                }
            }
            default -> readCounts(key, cursor);
        }
    }

    /** No JVM writes this. The sink {@code hotspot} names another VM so, and its collector after a comma. */
    private void readOtherVm(String names) {
        String[] parts = names.split(", ", 2);
        facts.otherVmStated(parts[0]);
        if (parts.length == 2) {
            facts.collectorStated(parts[1]);
        }
    }

    /** No JVM writes these to a unified log. The watcher does, in the form of JDK 8. */
    private void readFlags(String line) {
        Map<String, String> flags = new LinkedHashMap<>();
        for (String word : line.split(" ", MOST_FLAGS)) {
            int equals = word.indexOf('=');
            if (word.startsWith("-XX:+") || word.startsWith("-XX:-")) {
                flags.put(word.substring("-XX:+".length()), String.valueOf(word.startsWith("-XX:+")));
            } else if (word.startsWith("-XX:") && equals > 0) {
                flags.put(word.substring("-XX:".length(), equals), word.substring(equals + 1));
            }
        }
        facts.describe().flags(flags);
        run.gaps.stopCounting();
    }

    private void readCounts(String key, ByteCursor cursor) {
        int first = cursor.count();
        if (first < 0) {
            return;
        }
        int second = cursor.skipPast(',') && cursor.take(' ') ? cursor.count() : -1;
        if (key.equals("CPUs") && second >= 0) {
            facts.describe().totalCpus(first).availableCpus(second);
        } else if (key.equals("Workers") && second >= 0) {
            facts.describe().parallelWorkers(first).concurrentWorkers(second);
        } else if (key.equals("Parallel Workers")) {
            facts.describe().parallelWorkers(first);
        } else if (key.equals("Concurrent Workers")) {
            facts.describe().concurrentWorkers(first);
        }
    }
}
