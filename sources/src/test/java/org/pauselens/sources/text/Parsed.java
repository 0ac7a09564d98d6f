package org.pauselens.sources.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.testsupport.RecordedRun;
import org.pauselens.testsupport.Samples;

/** Feeds text to a parser, and keeps what comes out. */
public class Parsed implements SourceContext {
    private final List<RecordedRun> runs = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    public static Parsed text(Function<RunOutput, LineParser> parser, String text) {
        return bytes(parser, text.getBytes(UTF_8));
    }

    /** Reads a plain or gzipped file. */
    public static Parsed file(Function<RunOutput, LineParser> parser, Path file) throws IOException {
        return bytes(parser, Samples.bytes(file));
    }

    public static Parsed bytes(Function<RunOutput, LineParser> factory, byte[] bytes) {
        Parsed parsed = new Parsed();
        LineParser parser = factory.apply(parsed.output());
        feed(parser, bytes);
        parser.end();
        return parsed;
    }

    /** Gives the parser each line, and does not end it. */
    public static void feed(LineParser parser, byte[] bytes) {
        Line line = new Line().inputName("gc.log");
        int start = 0;
        for (long number = 1; start < bytes.length; number++) {
            int lineEnd = ByteCursor.indexOfLineEnd(bytes, start, bytes.length);
            int end = lineEnd < 0 ? bytes.length : lineEnd;
            parser.accept(line.set(bytes, start, end, number).terminated(lineEnd >= 0));
            boolean crLf = end + 1 < bytes.length && bytes[end] == '\r' && bytes[end + 1] == '\n';
            start = end + (crLf ? 2 : 1);
        }
    }

    /** An output that leads here. */
    public RunOutput output() {
        return new RunOutput(this, "gc.log", "test");
    }

    public List<RecordedRun> runs() {
        return runs;
    }

    /** The one run that there must be. */
    public RecordedRun run() {
        assertThat(runs).hasSize(1);
        return runs.get(0);
    }

    /** The pauses of all runs. */
    public List<Pause> pauses() {
        return runs.stream().flatMap(run -> run.pauses().stream()).toList();
    }

    /** The warnings of all runs, and those that belong to none. */
    public List<String> warnings() {
        return Stream.concat(warnings.stream(), runs.stream().flatMap(run -> run.warnings().stream()))
                .toList();
    }

    @Override
    public RunListener startRun(Run run) {
        RecordedRun recorded = new RecordedRun(run);
        runs.add(recorded);
        return recorded;
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    @Override
    public boolean isCancelled() {
        return false;
    }

    @Override
    public void read(Input input) {
        throw new UnsupportedOperationException("a parser reads no further inputs");
    }

    @Override
    public void closeAtEnd(Closeable resource) {
        throw new UnsupportedOperationException("a parser opens nothing");
    }
}
