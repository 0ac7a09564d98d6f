package org.pauselens.openj9.run;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.openj9.xml.Tag;

/** Reads what the root and the {@code initialized} element say about a JVM. */
final class HeaderFacts {
    private static final int MOST_ARGUMENTS = 1_000;
    private static final Pattern OLD_BUILD = Pattern.compile("R\\d+_Java(\\d).*");
    private static final Pattern IBM_JAVA_8 = Pattern.compile("-Djava\\.runtime\\.version=p[a-z]{2}(31|32|64)80.*");
    private static final Pattern POLICY = Pattern.compile("-Xgcpolicy:([a-z]{1,20})");

    private final Run.Builder run;
    private final List<String> arguments = new ArrayList<>();
    private String policy = "";
    private boolean hasConcurrentScavenge;
    private boolean hasActiveCpus;

    HeaderFacts(String name, String build) {
        run = Run.builder(name).format(OpenJ9Names.FORMAT).vm(Names.Vm.OPENJ9);
        Matcher old = OLD_BUILD.matcher(build);
        if (old.matches()) {
            run.jdkFeature(Integer.parseInt(old.group(1)));
        }
    }

    Run.Builder run() {
        return run;
    }

    String policy() {
        return policy;
    }

    /** Takes the policy, unless it is known or the name is empty. Returns whether it did. */
    boolean learnPolicy(String name) {
        if (!policy.isEmpty() || name.isEmpty()) {
            return false;
        }
        policy = name;
        run.collector(name);
        return true;
    }

    /** The mode for which no whole log was at hand when this reader was written, or an empty string. */
    String experimentalMode() {
        return policy.equals(OpenJ9Names.BALANCED)
                ? "the balanced policy"
                : hasConcurrentScavenge ? "concurrent scavenge" : "";
    }

    void readAttribute(Tag tag) {
        String value = tag.text("value");
        switch (tag.text("name")) {
            case "gcPolicy" -> {
                Matcher name = POLICY.matcher(value);
                learnPolicy(name.lookingAt() ? name.group(1) : "");
            }
            case "concurrentScavenger" ->
                hasConcurrentScavenge = !value.equals("false") && !value.startsWith("disabled");
            case "compressedRefs" -> run.compressedOops(value.equals("true"));
            default -> {
                if (tag.number("value") > 0) {
                    readNumber(tag.text("name"), tag.number("value"));
                }
            }
        }
    }

    private void readNumber(String name, long value) {
        int count = (int) Math.min(value, Integer.MAX_VALUE);
        switch (name) {
            case "maxHeapSize" -> run.maxHeapBytes(value);
            case "initialHeapSize" -> run.initialHeapBytes(value);
            case "regionSize" -> run.regionBytes(value);
            case "gcthreads" -> run.parallelWorkers(count);
            case "gcthreads Concurrent Mark" -> run.concurrentWorkers(count);
            case "numCPUs" -> {
                run.totalCpus(count);
                if (!hasActiveCpus) {
                    run.availableCpus(count);
                }
            }
            case "numCPUs active" -> {
                hasActiveCpus = true;
                run.availableCpus(count);
            }
            case "physicalMemory" -> run.memoryBytes(value);
            default -> {}
        }
    }

    /** A later file of a rotated set lists the arguments again. */
    void startArguments() {
        arguments.clear();
    }

    /** Only options of the collector are kept: a system property may hold a password. */
    void readArgument(Tag tag) {
        String argument = tag.text("name");
        if (IBM_JAVA_8.matcher(argument).matches()) {
            run.jdkFeature(8);
        } else if (arguments.size() < MOST_ARGUMENTS && OpenJ9Options.isKnown(argument)) {
            arguments.add(argument);
        }
    }

    void endArguments() {
        run.arguments(arguments);
    }
}
