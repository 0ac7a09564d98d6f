package org.pauselens.sources.log.jvms;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.RunOutput;

/** Gives each line of a log to the JVM that wrote it. Only a live log still has several at once. */
public final class JvmRouter implements LineSink {
    private final SourceContext context;
    private final String name;
    private final Map<String, JvmStream> byWriter = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<String> retired = new HashSet<>();
    private final Set<InputWarning> warnings = new HashSet<>();
    private final List<InputWarning> heldWarnings = new ArrayList<>();
    private String writer = "";
    private @Nullable JvmStream current;
    private @Nullable JvmStream lastStarted;
    private @Nullable String firstWriter;
    private boolean hasSeveral;
    private int runs;

    /** Takes the name for its runs. */
    public JvmRouter(SourceContext context, String name) {
        this.context = context;
        this.name = name;
    }

    /** How many runs have been started. */
    public int runs() {
        return runs;
    }

    @Override
    public void accept(Line line) throws InputException {
        LogFormat format = line.format();
        JvmStream jvm =
                current != null && line.writer().equals(writer) ? current : select(line.writer(), format != null);
        if (jvm == null) {
            return;
        }
        if (format == null) {
            jvm.other(line);
            return;
        }
        if (jvm != lastStarted) {
            lastStarted = jvm;
            noteWriter(jvm);
        }
        jvm.start(line, format);
        checkRuns();
    }

    /** Finds a writer's JVM. One that has yet to write a line of GC data gets none at the cost of another. */
    private @Nullable JvmStream select(String lineWriter, boolean isNeeded) throws InputException {
        JvmStream jvm = byWriter.get(lineWriter);
        if (jvm == null && (isNeeded || byWriter.size() < LogLimits.INTERLEAVED_JVMS)) {
            if (retired.contains(lineWriter) && isNeeded) {
                throw new InputException(name + ": more than " + LogLimits.INTERLEAVED_JVMS
                        + " JVMs write to it at once, which is the limit for a log that is being followed");
            }
            if (byWriter.size() == LogLimits.INTERLEAVED_JVMS) {
                retireOne();
            }
            jvm = new JvmStream(this::startRun, context, name);
            byWriter.put(lineWriter, jvm);
        }
        writer = lineWriter;
        current = jvm;
        return jvm;
    }

    private RunListener startRun(Run run) {
        runs++;
        return context.startRun(run);
    }

    /** Makes room, by forgetting a writer that is no JVM or else by ending the JVM that has been silent longest. */
    private void retireOne() {
        Map.Entry<String, JvmStream> chosen = byWriter.entrySet().stream()
                .filter(entry -> entry.getValue().output() == null)
                .findFirst()
                .orElse(byWriter.entrySet().iterator().next());
        chosen.getValue().end();
        if (chosen.getValue().output() != null) {
            retired.add(chosen.getKey());
        }
        byWriter.remove(chosen.getKey());
    }

    /** Puts the writer into the names of runs, once there is more than one. */
    private void noteWriter(JvmStream jvm) {
        String first = firstWriter;
        if (first == null) {
            firstWriter = writer;
            return;
        }
        if (!hasSeveral && !writer.equals(first)) {
            hasSeveral = true;
            JvmStream firstJvm = byWriter.get(first);
            if (firstJvm != null && !first.isEmpty()) {
                firstJvm.rename(name + " (" + first + ")");
            }
        }
        if (hasSeveral && jvm.output() == null && !writer.isEmpty()) {
            jvm.rename(name + " (" + writer + ")");
        }
    }

    @Override
    public void gap(String where) {
        byWriter.values().forEach(jvm -> jvm.gap(where));
    }

    /** Each part of an input brings all that input's warnings, and they are given once. */
    @Override
    public void warn(InputWarning warning) {
        if (warnings.size() < 2 * ParserLimits.WARNINGS_PER_RUN ? warnings.add(warning) : warning.losesPauses()) {
            heldWarnings.add(warning);
            giveWarnings(lastStarted);
        }
    }

    private void giveWarnings(@Nullable JvmStream jvm) {
        RunOutput output = jvm == null ? null : jvm.output();
        if (output != null) {
            for (InputWarning warning : heldWarnings) {
                if (warning.losesPauses()) {
                    output.warnIncomplete(warning.message());
                } else {
                    output.warn(warning.message());
                }
            }
            heldWarnings.clear();
        }
    }

    @Override
    public void idle() {
        byWriter.values().forEach(JvmStream::idle);
    }

    @Override
    public void end() throws InputException {
        for (JvmStream jvm : byWriter.values()) {
            jvm.settle();
            giveWarnings(jvm);
            jvm.end();
        }
        checkRuns();
    }

    private void checkRuns() throws InputException {
        if (runs > LogLimits.RUNS) {
            throw new InputException(
                    name + ": more than " + LogLimits.RUNS + " runs, which is the limit; split the file");
        }
    }
}
