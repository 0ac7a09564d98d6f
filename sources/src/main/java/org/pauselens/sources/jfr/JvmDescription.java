package org.pauselens.sources.jfr;

import static org.pauselens.sources.jfr.RecordedFields.count;
import static org.pauselens.sources.jfr.RecordedFields.size;
import static org.pauselens.sources.jfr.RecordedFields.text;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jfr.EventType;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.sources.text.ParserLimits;

/** What a JVM's recording says about the JVM and about itself. Each chunk says it again. */
final class JvmDescription {
    private static final Pattern VERSION = Pattern.compile("\\(((?:1\\.)?([0-9]{1,3})[^()]{0,100})\\)");
    private static final Pattern FLAG = Pattern.compile("(?:^| )-XX:([+-]?)(\\w+)(?:=(\\S*))?");

    private final Map<String, Consumer<Run.Builder>> facts = new LinkedHashMap<>();
    private final Map<String, String> flags = new LinkedHashMap<>();
    private final Map<Long, String> typeNames = new HashMap<>();
    private final Set<String> enabledTypes = new HashSet<>();
    private final Map<String, String> thresholds = new HashMap<>();
    private OptionalLong startEpochNanos = OptionalLong.empty();
    private OptionalInt maxTenuringThreshold = OptionalInt.empty();
    private long memoryBytes = Long.MAX_VALUE;
    private String collector = "";
    private boolean mapsHeapThreeTimes;

    /** Known by an event type that came with JDK 15, as a recording need not state its version. */
    private boolean isBeforeJdk15;

    private boolean hasSystemGcEvent;

    void accept(String type, RecordedEvent event, RecordingFile file) throws IOException {
        switch (type) {
            case "JVMInformation" -> information(event);
            case "GCConfiguration" -> configuration(event);
            case "GCHeapConfiguration" -> {
                size(event, "minSize").ifPresent(bytes -> facts.put("min", run -> run.minHeapBytes(bytes)));
                size(event, "maxSize").ifPresent(bytes -> facts.put("max", run -> run.maxHeapBytes(bytes)));
                size(event, "initialSize").ifPresent(bytes -> facts.put("initial", run -> run.initialHeapBytes(bytes)));
                if (event.hasField("usesCompressedOops")) {
                    boolean compressed = event.getBoolean("usesCompressedOops");
                    facts.put("oops", run -> run.compressedOops(compressed));
                }
            }
            case "GCSurvivorConfiguration" -> maxTenuringThreshold = count(event, "maxTenuringThreshold");
            case "CPUInformation" -> count(event, "hwThreads").ifPresent(n -> facts.put(type, run -> run.totalCpus(n)));
            case "ContainerConfiguration" -> {
                count(event, "effectiveCpuCount").ifPresent(n -> facts.put(type, run -> run.availableCpus(n)));
                limitMemory(size(event, "memoryLimit"));
            }
            case "PhysicalMemory" -> limitMemory(size(event, "totalSize"));
            case "UnsignedLongFlag" -> {
                long bytes = size(event, "value").orElse(0);
                if (bytes > 0 && "G1HeapRegionSize".equals(event.getString("name"))) {
                    facts.put("region", run -> run.regionBytes(bytes));
                }
            }
            case "ActiveSetting" -> setting(event, file);
            default -> {}
        }
    }

    private void limitMemory(OptionalLong bytes) {
        if (bytes.orElse(0) > 0 && bytes.getAsLong() < memoryBytes) {
            memoryBytes = bytes.getAsLong();
            facts.put("memory", run -> run.memoryBytes(bytes.getAsLong()));
        }
    }

    /** Infers the collector from the name of its young or old part, such as G1New. */
    void collectorOf(String gcName) {
        JfrNameMapping.collector(gcName).ifPresent(name -> {
            // CMS falls back on Serial's full collection.
            collector = collector.equals(Names.Collector.CMS) ? collector : name;
        });
        // A generational Shenandoah calls its collections plain "Shenandoah", so only its configuration tells.
        if (gcName.equals("Z") || gcName.startsWith("ZGC ") || gcName.startsWith("Shenandoah ")) {
            facts.put("generational", run -> run.generational(!gcName.equals("Z")));
            mapsHeapThreeTimes = gcName.equals("Z");
        }
    }

    void applyTo(Run.Builder run) {
        facts.values().forEach(fact -> fact.accept(run));
        if (!collector.isEmpty()) {
            run.collector(collector);
        }
        run.flags(flags);
    }

    String collector() {
        return collector;
    }

    /** Whether the program allocates while the heap is being freed, so that its sizes hide allocation. */
    boolean collectsConcurrently() {
        return collector.equals(Names.Collector.ZGC) || collector.equals(Names.Collector.SHENANDOAH);
    }

    /** ZGC without generations does, and the system then counts the heap up to three times as resident. */
    boolean mapsHeapThreeTimes() {
        return mapsHeapThreeTimes;
    }

    boolean recordsCallsOfSystemGc(RecordingFile file) throws IOException {
        learnTypes(file);
        return hasSystemGcEvent;
    }

    /** Until JDK 15, every safepoint began by freeing idle monitors, which can take longer than stopping the threads. */
    boolean cleansUpSlowlyAtSafepoints() {
        return isBeforeJdk15;
    }

    OptionalLong startEpochNanos() {
        return startEpochNanos;
    }

    OptionalInt maxTenuringThreshold() {
        return maxTenuringThreshold;
    }

    boolean isEnabled(String type) {
        return enabledTypes.contains(type);
    }

    /** {@return the duration below which the recording left out events of a type, if it did} */
    Optional<String> threshold(String type) {
        return Optional.ofNullable(thresholds.get(type));
    }

    private void information(RecordedEvent event) {
        size(event, "jvmStartTime").ifPresent(millis -> startEpochNanos = OptionalLong.of(millis * 1_000_000));
        Matcher version = VERSION.matcher(text(event, "jvmVersion").orElse("").replaceFirst("^.* JRE ", ""));
        if (version.find()) {
            String full = version.group(1);
            int feature = Integer.parseInt(version.group(2));
            facts.put("version", run -> run.jdkVersion(full).jdkFeature(feature));
        }
        String arguments = text(event, "jvmArguments").orElse("");
        facts.put("arguments", run -> run.arguments(List.of(arguments.split(" ", -1))));
        Matcher flag = FLAG.matcher(arguments);
        while (flag.find() && flags.size() < ParserLimits.DISTINCT_NAMES) {
            String value = flag.group(3);
            flags.put(
                    flag.group(2), value == null ? String.valueOf(!flag.group(1).equals("-")) : value);
        }
    }

    private void configuration(RecordedEvent event) {
        String old = text(event, "oldCollector").orElse("");
        collectorOf(old);
        if (old.equals(Names.Collector.SHENANDOAH)) {
            facts.put("generational", run -> run.generational(false));
        }
        count(event, "parallelGCThreads").ifPresent(n -> {
            if (n > 0) {
                facts.put("parallel", run -> run.parallelWorkers(n));
            }
        });
        count(event, "concurrentGCThreads").ifPresent(n -> {
            if (n > 0) {
                facts.put("concurrent", run -> run.concurrentWorkers(n));
            }
        });
        size(event, "pauseTarget").ifPresent(millis -> flags.put("MaxGCPauseMillis", Long.toString(millis)));
    }

    void learnTypes(RecordingFile file) throws IOException {
        if (typeNames.isEmpty()) {
            for (EventType type : file.readEventTypes()) {
                typeNames.put(type.getId(), JfrNameMapping.ofType(type.getName()));
            }
            isBeforeJdk15 = !typeNames.containsValue("ZAllocationStall");
            hasSystemGcEvent = typeNames.containsValue("SystemGC");
        }
    }

    private void setting(RecordedEvent event, RecordingFile file) throws IOException {
        learnTypes(file);
        String type = typeNames.get(event.getLong("id"));
        String name = text(event, "name").orElse("");
        String value = text(event, "value").orElse("0");
        if (type != null && name.equals("enabled") && value.equals("true")) {
            enabledTypes.add(type);
        } else if (type != null && name.equals("threshold") && !value.startsWith("0")) {
            thresholds.put(type, value);
        }
    }
}
