package org.pauselens.sources.log.jvms;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.legacy.EarlyImageParser;
import org.pauselens.sources.legacy.LegacyParser;
import org.pauselens.sources.log.syntax.Grammar;
import org.pauselens.sources.log.syntax.Landmarks;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.LogFormat;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.unified.UnifiedParser;

/** The lines of one writer. It has a parser for each format met, as an upgrade can change that within a file. */
final class JvmStream {
    private final Function<Run, RunListener> runStarter;
    private final SourceContext context;
    private final Landmarks landmarks = new Landmarks();
    private final HeldLines undecided = new HeldLines();

    /** Lines that only their tags show to be a unified log's: a JVM's before its banner, or the program's. */
    private final HeldLines tagged = new HeldLines();

    private final Map<LogFormat, Reading> readings = new LinkedHashMap<>();
    private String name;
    private @Nullable Reading current;
    private boolean holdsLegacyLines;
    private boolean isEarlyImage;

    private record Reading(LogFormat format, LineParser parser, RunOutput output) {}

    JvmStream(Function<Run, RunListener> runStarter, SourceContext context, String name) {
        this.runStarter = runStarter;
        this.context = context;
        this.name = name;
    }

    void start(Line line, LogFormat format) {
        Reading reading = current;
        if (reading != null && reading.format == format) {
            tagged.clear();
            reading.parser.accept(line);
        } else if (Grammar.proves(format, line) || (tagged.isFull() && Grammar.recognises(format, line))) {
            isEarlyImage |= Grammar.isAtEarlyImageLine(new ByteCursor().reset(line));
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
            Function<Line, LineStamp> stamps = Grammar.stampReader(format);
            int layout = stamps.apply(line).layout();
            tagged.removeIf(held -> stamps.apply(held).layout() != layout);
        }
    }

    /** Takes a line that only looks like another format's, so that an open record keeps the lines that follow. */
    private void startInDoubt(Line line, LogFormat format) {
        Reading earlier = readings.get(format);
        if (earlier != null) {
            earlier.parser.accept(line);
            return;
        }
        boolean isTagged = Grammar.recognises(format, line);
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
        holdsLegacyLines |= Grammar.recognises(LogFormat.LEGACY, line)
                || landmarks.isStoppedTime(line)
                || landmarks.endsLegacyRecord(line);
        if (holdsLegacyLines && !undecided.hasRoomFor(line)) {
            current = open(LogFormat.LEGACY);
            current.parser.accept(line);
        } else {
            undecided.add(line);
        }
    }

    private Reading open(LogFormat format) {
        boolean isUnified = format == LogFormat.UNIFIED;
        RunOutput output =
                new RunOutput(context, runStarter, name, isUnified ? Names.Format.UNIFIED : Names.Format.LEGACY);
        LineParser parser = isUnified
                ? new UnifiedParser(output)
                : isEarlyImage ? new EarlyImageParser(output) : new LegacyParser(output);
        Reading reading = new Reading(format, parser, output);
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

    void gap(String where) {
        settle();
        if (current != null) {
            current.parser.gap(where);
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
}
