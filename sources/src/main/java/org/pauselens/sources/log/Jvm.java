package org.pauselens.sources.log;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Gap;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.RunOutput;

/** The lines of one origin. It has a parser for each format met, as an upgrade can change that within a file. */
final class Jvm {
    private final SourceContext context;
    private final Landmarks landmarks = new Landmarks();
    private final HeldLines undecided = new HeldLines();

    /** Lines that only their tags show to be a unified log's: a JVM's before its banner, or the program's. */
    private final HeldLines tagged = new HeldLines();

    private final Map<LogFormat, Reading> readings = new LinkedHashMap<>();
    private String name;
    private @Nullable Reading current;
    private boolean holdsLegacyLines;

    private record Reading(LogFormat format, LineParser parser, RunOutput output) {}

    Jvm(SourceContext context, String name) {
        this.context = context;
        this.name = name;
    }

    void start(Line line, LogFormat format) {
        Reading reading = current;
        if (reading != null && reading.format == format) {
            tagged.clear();
            reading.parser.accept(line);
        } else if (format.isProvedBy(line) || (tagged.isFull() && format.recognises(line))) {
            dropTaggedUnlike(line, format);
            Reading earlier = readings.get(format);
            current = earlier == null ? open(format) : earlier;
            current.parser.accept(line);
        } else {
            startInDoubt(line, format);
        }
    }

    /** A JVM decorates all its lines alike, so those that differ from one of them were the program's. */
    private void dropTaggedUnlike(Line line, LogFormat format) {
        if (format == LogFormat.UNIFIED && !tagged.isEmpty()) {
            int layout = format.stamp(line).layout();
            tagged.removeIf(held -> format.stamp(held).layout() != layout);
        }
    }

    /** Takes a line that only looks like another format's, so that an open record keeps the lines that follow. */
    private void startInDoubt(Line line, LogFormat format) {
        Reading earlier = readings.get(format);
        if (earlier != null) {
            earlier.parser.accept(line);
            return;
        }
        boolean isTagged = format.recognises(line);
        if (isTagged) {
            tagged.add(line);
        }
        if (!isTagged || current != null) {
            other(line);
        }
    }

    void other(Line line) {
        Reading reading = current;
        if (reading != null) {
            reading.parser.accept(line);
            return;
        }
        // Such a line may yet turn out to be from a unified log without decorators.
        holdsLegacyLines |=
                LogFormat.LEGACY.recognises(line) || landmarks.isStoppedTime(line) || landmarks.endsLegacyRecord(line);
        if (holdsLegacyLines && !undecided.hasRoomFor(line)) {
            current = open(LogFormat.LEGACY);
            current.parser.accept(line);
        } else {
            undecided.add(line);
        }
    }

    @Nullable
    LineParser parserFor(LogFormat format) {
        return current != null && current.format == format ? current.parser : null;
    }

    private Reading open(LogFormat format) {
        RunOutput output = new RunOutput(context, name, format.formatName());
        Reading reading = new Reading(format, format.parser(output), output);
        readings.put(format, reading);
        deliver(undecided, reading.parser);
        deliver(tagged, reading.parser);
        return reading;
    }

    private static void deliver(HeldLines lines, LineParser parser) {
        for (Line held = lines.poll(); held != null; held = lines.poll()) {
            parser.accept(held);
        }
    }

    /** The output of the run being read, if a format has been recognised. */
    @Nullable
    RunOutput output() {
        return current == null ? null : current.output;
    }

    void rename(String newName) {
        name = newName;
        if (current != null) {
            current.output.describe().name(newName);
        }
    }

    void gap(Gap gap) {
        settle();
        if (current != null) {
            current.parser.gap(gap);
        }
    }

    void idle() {
        for (Reading reading : readings.values()) {
            reading.parser.idle();
        }
    }

    /** Reads the lines that still wait for one that shows their format. */
    void settle() {
        if (current == null && (holdsLegacyLines || !tagged.isEmpty())) {
            current = open(holdsLegacyLines ? LogFormat.LEGACY : LogFormat.UNIFIED);
        }
    }

    void end() {
        settle();
        for (Reading reading : readings.values()) {
            reading.parser.end();
        }
    }

    int runs() {
        int runs = 0;
        for (Reading reading : readings.values()) {
            runs += reading.output.runs();
        }
        return runs;
    }
}
