package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.archive.ArchiveSource;
import org.pauselens.testsupport.RecordedRun;

/** A host for the {@code archive} and {@code log} sources, which keeps all that they report. */
public final class Host implements SourceContext {
    private final List<RecordedRun> runs = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<Closeable> resources = new ArrayList<>();

    public static Host readAll(List<Input> inputs) throws IOException {
        Host host = new Host();
        try {
            List<Input> logs = new ArrayList<>();
            for (Input input : inputs) {
                host.unpack(input, logs);
            }
            if (!logs.isEmpty()) {
                new LogSource().read(logs, host);
            }
        } finally {
            for (Closeable resource : host.resources) {
                resource.close();
            }
        }
        return host;
    }

    public static Host of(Input... inputs) throws IOException {
        return readAll(List.of(inputs));
    }

    public static Host of(String text) throws IOException {
        return of(file("gc.log", text));
    }

    public static Input file(String name, String text) {
        return file(name, text.getBytes(UTF_8));
    }

    public static Input file(String name, byte[] bytes) {
        return Input.of(name, () -> new ByteArrayInputStream(bytes));
    }

    private void unpack(Input given, List<Input> logs) throws IOException {
        ArchiveSource archives = new ArchiveSource();
        byte[] head;
        Input input = given;
        try (InputStream in = given.open()) {
            head = given.isReopenable() ? in.readNBytes(4096) : in.readAllBytes();
        }
        if (!given.isReopenable()) {
            input = Input.of(given.name(), new ByteArrayInputStream(head));
        }
        if (archives.recognise(head) != Source.Recognition.CONTAINER) {
            logs.add(input);
            return;
        }
        for (Input content : archives.unpack(input, this)) {
            unpack(content, logs);
        }
    }

    public List<RecordedRun> runs() {
        return runs;
    }

    /** The one run that there must be. */
    public RecordedRun run() {
        assertThat(runs).hasSize(1);
        return runs.get(0);
    }

    public List<Pause> pauses() {
        return runs.stream().flatMap(run -> run.pauses().stream()).toList();
    }

    public List<Integer> pausesPerRun() {
        return runs.stream().map(run -> run.pauses().size()).toList();
    }

    /** The warnings that belong to no run, and then those of each run. */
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
        throw new UnsupportedOperationException("these sources hand nothing back");
    }

    @Override
    public void closeAtEnd(Closeable resource) {
        resources.add(resource);
    }
}
