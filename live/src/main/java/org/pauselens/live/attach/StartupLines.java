package org.pauselens.live.attach;

import java.io.IOException;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pauselens.api.event.Run;

/** Builds the start-up lines, which a log that is added later lacks, from the JVM's answers to diagnostic commands. */
final class StartupLines {
    static final String DECORATORS = "time,uptime,level,tags";

    private static final Pattern VERSION = Pattern.compile("VM version (\\S+)\\s+JDK (\\d+)");
    private static final Pattern ARGUMENTS = Pattern.compile("(?ms)^jvm_args: (.*?)^java_command:");
    private static final Pattern UPTIME = Pattern.compile("(\\d+)[.,](\\d{3}) s");
    /** Switches and numbers only: texts such as OnError's may hold secrets. */
    private static final Pattern FLAG = Pattern.compile("(?<!\\S)-XX:(?:[+-]\\w+|\\w+=\\d[\\d.]*)(?!\\S)");

    private static final Pattern SETTING = Pattern.compile("(?m)^ *\\w+ (\\w+) +:?= (\\S+)");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSZ", Locale.ROOT);
    private static final int FIRST_WITH_UNIFIED_LOGGING = 9;
    private static final int FIRST_WITH_ONLY_GENERATIONAL_ZGC = 24;
    private static final Map<String, String> COLLECTORS = Map.of(
            "UseG1GC", "G1",
            "UseParallelGC", "Parallel",
            "UseSerialGC", "Serial",
            "UseConcMarkSweepGC", "Concurrent Mark Sweep",
            "UseZGC", "The Z Garbage Collector",
            "UseShenandoahGC", "Shenandoah",
            "UseEpsilonGC", "Epsilon");

    private final Map<String, String> settings = new HashMap<>();
    private final List<String> messages = new ArrayList<>();
    private final int feature;

    /** Asks the JVM, and fails if it is too old to be given a log. */
    StartupLines(TargetJvm jvm) throws IOException {
        Matcher version = find(VERSION, jvm.run("VM.version"));
        feature = Integer.parseInt(version.group(2));
        if (feature < FIRST_WITH_UNIFIED_LOGGING) {
            throw new IOException("runs JDK " + feature + ", which cannot be given a log while it runs; start it with"
                    + " -Xloggc:gc.log -XX:+PrintGCDetails -XX:+PrintGCDateStamps and watch that file");
        }
        SETTING.matcher(jvm.run("VM.flags", "-all"))
                .results()
                .forEach(flag -> settings.put(flag.group(1), flag.group(2)));
        COLLECTORS.forEach((flag, name) -> addIf(isOn(flag), "Using " + name));
        messages.add("Version: " + version.group(1) + " (release)");
        addHeap();
        addCollector();
        messages.add(FLAG.matcher(jvm.run("VM.flags"))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining(" ", "CommandLine flags: ", "")));
        addArguments(jvm.run("VM.command_line"));
    }

    /** A run keeps no secrets, so only what it keeps of the arguments goes into the line. */
    private void addArguments(String answer) {
        Matcher line = ARGUMENTS.matcher(answer);
        List<String> words = line.find() ? List.of(line.group(1).split("\\s", -1)) : List.of();
        Run.builder("")
                .arguments(words)
                .build()
                .arguments()
                .ifPresent(kept -> messages.add("jvm_args: " + String.join(" ", kept) + " "));
    }

    private void addHeap() {
        addNumber("Heap Min Capacity", "MinHeapSize", "B");
        addNumber("Heap Initial Capacity", "InitialHeapSize", "B");
        addNumber("Heap Max Capacity", "MaxHeapSize", "B");
        if (isOn("UseG1GC")) {
            addNumber("Heap Region Size", "G1HeapRegionSize", "B");
        }
        messages.add("Compressed Oops: " + (isOn("UseCompressedOops") ? "Enabled" : "Disabled"));
    }

    int jdkFeature() {
        return feature;
    }

    private void addCollector() {
        addNumber("Parallel Workers", "ParallelGCThreads", "");
        addNumber("Concurrent Workers", "ConcGCThreads", "");
        addIf(
                isOn("UseShenandoahGC"),
                "Mode: "
                        + ("generational".equals(settings.get("ShenandoahGCMode"))
                                ? "Generational"
                                : "Single generation"));
        if (isOn("UseZGC") && (isOn("ZGenerational") || feature >= FIRST_WITH_ONLY_GENERATIONAL_ZGC)) {
            addNumber("GC Workers for Young Generation", "ZYoungGCThreads", "");
        }
    }

    private boolean isOn(String flag) {
        return "true".equals(settings.get(flag));
    }

    private void addNumber(String title, String flag, String unit) {
        String value = settings.getOrDefault(flag, "0");
        addIf(!value.equals("0"), title + ": " + value + unit);
    }

    private void addIf(boolean holds, String message) {
        if (holds) {
            messages.add(message);
        }
    }

    /** The lines, stamped with the JVM's present time. */
    String opening(TargetJvm jvm) throws IOException {
        String stamp = stamp(jvm);
        return messages.stream().map(message -> stamp + message + "\n").collect(Collectors.joining());
    }

    /** A last line with the present time, so that the time since the last pause counts as part of the run. */
    static String closing(TargetJvm jvm) throws IOException {
        return stamp(jvm) + "End of the log\n";
    }

    private static String stamp(TargetJvm jvm) throws IOException {
        Matcher uptime = find(UPTIME, jvm.run("VM.uptime"));
        return "[" + TIME.format(OffsetDateTime.now(ZoneId.systemDefault())) + "][" + uptime.group(1) + "."
                + uptime.group(2) + "s][info][gc,init] ";
    }

    private static Matcher find(Pattern pattern, String answer) throws IOException {
        Matcher matcher = pattern.matcher(answer);
        if (!matcher.find()) {
            throw new IOException("the JVM's answer is not HotSpot's: " + answer.strip());
        }
        return matcher;
    }
}
