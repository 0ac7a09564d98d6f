package org.pauselens.phases;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;

/** The sink {@code csv}: a row for each pause, followed by one for each of its phases, as in RFC 4180. */
public final class CsvSink implements PhaseTimeSink {
    /** Makes the provider. */
    public CsvSink() {}

    @Override
    public String name() {
        return "csv";
    }

    @Override
    public String description() {
        return "a row for each pause and phase, for spreadsheets and data frames; file=FILE";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("csv");
    }

    @Override
    public boolean wrote(Path file) throws IOException {
        byte[] header = CsvSession.HEADER.getBytes(StandardCharsets.UTF_8);
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(header.length), header);
        }
    }

    @Override
    public Session open(SinkContext context) throws IOException {
        return new CsvSession(context.options().allowOnly("file"));
    }
}
