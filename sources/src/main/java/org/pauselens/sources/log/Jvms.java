package org.pauselens.sources.log;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Gap;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.text.Limits;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.RunOutput;

/** Gives each line of a log to the JVM that wrote it. */
final class Jvms implements JvmLines {
    private final SourceContext context;
    private final String name;
    private final Map<String, Jvm> byOrigin = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<String> retired = new HashSet<>();
    private final List<String> heldWarnings = new ArrayList<>();
    private String origin = "";
    private @Nullable Jvm current;
    private @Nullable Jvm lastStarted;
    private @Nullable String firstOrigin;
    private boolean several;
    private int retiredRuns;
    private @Nullable String pastLimit;

    Jvms(SourceContext context, String name) {
        this.context = context;
        this.name = name;
    }

    @Override
    public void start(Line line, String lineOrigin, LogFormat format) {
        Jvm jvm = current;
        if (jvm == null || jvm != lastStarted || !lineOrigin.equals(origin)) {
            jvm = select(lineOrigin, true);
            if (jvm == null) {
                return;
            }
            lastStarted = jvm;
            noteOrigin(jvm);
        }
        jvm.start(line, format);
    }

    @Override
    public void other(Line line, String lineOrigin) {
        Jvm jvm = current != null && lineOrigin.equals(origin) ? current : select(lineOrigin, false);
        if (jvm != null) {
            jvm.other(line);
        }
    }

    @Override
    public @Nullable LineParser parserFor(LogFormat format) {
        return current != null && current == lastStarted && origin.isEmpty() ? current.parserFor(format) : null;
    }

    /** Finds an origin's JVM. One that has yet to write a line of GC data gets none at the cost of another. */
    private @Nullable Jvm select(String lineOrigin, boolean needed) {
        Jvm jvm = byOrigin.get(lineOrigin);
        if (jvm == null && (needed || byOrigin.size() < LogLimits.INTERLEAVED_JVMS)) {
            if (retired.contains(lineOrigin) && needed) {
                pastLimit(name + ": more than " + LogLimits.INTERLEAVED_JVMS
                        + " JVMs write to it at once, which is the limit; give each a file of its own,"
                        + " or cut off a prefix that changes from line to line");
                return null;
            }
            if (byOrigin.size() == LogLimits.INTERLEAVED_JVMS) {
                retireOne();
            }
            jvm = new Jvm(context, name);
            byOrigin.put(lineOrigin, jvm);
        }
        origin = lineOrigin;
        current = jvm;
        return jvm;
    }

    /** Makes room, by forgetting a writer that is no JVM or else by ending the JVM that has been silent longest. */
    private void retireOne() {
        Map.Entry<String, Jvm> chosen = byOrigin.entrySet().iterator().next();
        for (Map.Entry<String, Jvm> entry : byOrigin.entrySet()) {
            if (entry.getValue().output() == null) {
                chosen = entry;
                break;
            }
        }
        Jvm jvm = chosen.getValue();
        jvm.end();
        if (jvm.runs() > 0) {
            retiredRuns += jvm.runs();
            retired.add(chosen.getKey());
        }
        byOrigin.remove(chosen.getKey());
    }

    /** Puts the origin into the names of runs, once there is more than one. */
    private void noteOrigin(Jvm jvm) {
        String first = firstOrigin;
        if (first == null) {
            firstOrigin = origin;
            return;
        }
        if (!several && !origin.equals(first)) {
            several = true;
            Jvm firstJvm = byOrigin.get(first);
            if (firstJvm != null && !first.isEmpty()) {
                firstJvm.rename(name + " (" + first + ")");
            }
        }
        if (several && jvm.output() == null && !origin.isEmpty()) {
            jvm.rename(name + " (" + origin + ")");
        }
    }

    @Override
    public void correctOrigin(String wrong, String right) {
        Jvm jvm = byOrigin.containsKey(right) ? null : byOrigin.remove(wrong);
        if (jvm != null) {
            byOrigin.put(right, jvm);
            firstOrigin = wrong.equals(firstOrigin) ? right : firstOrigin;
            current = null;
        }
    }

    void gap(Gap gap, String message) {
        warn(message);
        for (Jvm jvm : byOrigin.values()) {
            jvm.gap(gap);
        }
    }

    @Override
    public void warn(String message) {
        RunOutput output = lastStarted == null ? null : lastStarted.output();
        if (output != null) {
            output.warn(message);
        } else if (heldWarnings.size() < Limits.WARNINGS_PER_RUN) {
            heldWarnings.add(message);
        }
    }

    @Override
    public void pastLimit(String message) {
        if (pastLimit == null) {
            pastLimit = message;
        }
    }

    @Override
    public void checkLimits() throws InputException {
        if (runs() > LogLimits.RUNS) {
            pastLimit(name + ": more than " + LogLimits.RUNS + " runs, which is the limit; split the file");
        }
        if (pastLimit != null) {
            throw new InputException(pastLimit);
        }
    }

    @Override
    public void idle() {
        for (Jvm jvm : byOrigin.values()) {
            jvm.idle();
        }
    }

    /** Ends all runs, and returns how many there have been. */
    int end() throws InputException {
        checkLimits();
        for (Jvm jvm : byOrigin.values()) {
            jvm.settle();
            RunOutput output = jvm.output();
            if (output != null) {
                for (String message : heldWarnings) {
                    output.warn(message);
                }
                heldWarnings.clear();
            }
            jvm.end();
        }
        checkLimits();
        return runs();
    }

    private int runs() {
        int runs = retiredRuns;
        for (Jvm jvm : byOrigin.values()) {
            runs += jvm.runs();
        }
        return runs;
    }
}
