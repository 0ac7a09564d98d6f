package org.pauselens.sources.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.api.spi.Input;
import org.pauselens.sources.text.Parsed;

/** What the source {@code archive} makes of one container. */
final class Unpacked extends Parsed implements Closeable {
    final List<String> losses = new ArrayList<>();
    private final Deque<Closeable> resources = new ArrayDeque<>();
    private List<Input> entries = List.of();

    static Unpacked of(Input archive) throws IOException {
        Unpacked unpacked = new Unpacked();
        try {
            unpacked.entries = new ArchiveSource().unpack(archive, unpacked);
        } catch (IOException e) {
            unpacked.close();
            throw e;
        }
        return unpacked;
    }

    /** Each entry's text by its name. */
    Map<String, String> files() throws IOException {
        Map<String, String> files = new LinkedHashMap<>();
        for (Input entry : entries) {
            try (InputStream in = entry.open()) {
                files.put(entry.name(), new String(in.readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    @Override
    public void warnIncomplete(String message) {
        losses.add(message);
    }

    @Override
    public void closeAtEnd(Closeable resource) {
        resources.push(resource);
    }

    @Override
    public void close() throws IOException {
        for (Closeable resource : resources) {
            resource.close();
        }
    }
}
