package org.pauselens.serializers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;

/**
 * The sink {@code jfr}: writes each run as a flight recording. The first goes to the option {@code file}, such as
 * {@code gc.jfr}, and the next to {@code gc-2.jfr} and so on, because a recording has one clock. The option {@code
 * chunk} is the size in bytes at which a chunk closes. No file appears until the session is finished.
 *
 * <p>A run without timestamps is an {@link InputException}, which its listener throws inside an {@link java.io.UncheckedIOException}.
 */
public final class JfrSink implements PhaseTimeSink {
    /** Makes the sink, which holds no state. */
    public JfrSink() {}

    @Override
    public String name() {
        return "jfr";
    }

    @Override
    public String description() {
        return "a flight recording for JDK Mission Control and the jfr tool (file=FILE, chunk=BYTES)";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("jfr");
    }

    @Override
    public boolean wrote(Path file) throws IOException {
        return WrittenRecording.isOne(file);
    }

    @Override
    public Session open(SinkContext context) throws IOException {
        Options options = context.options().allowOnly("file", "chunk");
        int chunkBytes = options.get("chunk").map(JfrSink::chunkBytes).orElse(JfrWriter.DEFAULT_CHUNK_BYTES);
        return new JfrSession(Path.of(options.require("file")), chunkBytes, context);
    }

    private static int chunkBytes(String text) {
        long bytes = text.matches("[0-9]{1,10}") ? Long.parseLong(text) : 0;
        if (bytes < 1 || bytes > JfrWriter.MAX_CHUNK_BYTES) {
            throw new OptionException(
                    "chunk=" + text + " is not a number of bytes from 1 to " + JfrWriter.MAX_CHUNK_BYTES);
        }
        return (int) bytes;
    }
}
