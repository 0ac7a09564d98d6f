package org.pauselens.phases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.OutputFile;
import org.pauselens.api.spi.PhaseTimeSink;

/** A sink's use of the UTF-8 file that its option {@code file} names, which appears only if the session is finished. */
abstract class TextSession implements PhaseTimeSink.Session {
    private final Path path;
    private final OutputFile file;
    private final Writer writer;

    TextSession(Options options) throws IOException {
        String name = options.require("file");
        try {
            path = Path.of(name);
        } catch (InvalidPathException e) {
            throw new OptionException("option file=" + name + " is no path: " + e.getReason());
        }
        file = OutputFile.create(path);
        writer = new OutputStreamWriter(file.stream(), UTF_8);
    }

    final void write(CharSequence text) {
        try {
            writer.append(text);
        } catch (IOException e) {
            throw new UncheckedIOException(cannotWrite(e));
        }
    }

    @Override
    public final void finish() throws IOException {
        try {
            writer.flush();
        } catch (IOException e) {
            throw cannotWrite(e);
        }
        file.commit();
    }

    @Override
    public final void close() throws IOException {
        file.close();
    }

    private IOException cannotWrite(IOException cause) {
        return new IOException(path + ": cannot be written: " + cause.getMessage(), cause);
    }
}
