package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.sources.archive.ArchiveSource;
import org.pauselens.sources.text.Parsed;

/** A host for the {@code archive} and {@code log} sources, which keeps all that they report. */
public final class Host extends Parsed {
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
        Source.Recognition recognition = archives.recognise(head);
        if (recognition == Source.Recognition.CERTAIN) {
            archives.read(List.of(input), this);
            return;
        }
        if (recognition != Source.Recognition.CONTAINER) {
            logs.add(input);
            return;
        }
        for (Input content : archives.unpack(input, this)) {
            unpack(content, logs);
        }
    }

    public List<Integer> pausesPerRun() {
        return runs().stream().map(run -> run.pauses().size()).toList();
    }

    @Override
    public void closeAtEnd(Closeable resource) {
        resources.add(resource);
    }
}
