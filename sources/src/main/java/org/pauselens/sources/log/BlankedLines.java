package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.pauselens.api.spi.Input;

/** An input whose first lines are made empty, so that what follows is at its start and keeps its line numbers. */
final class BlankedLines {
    private BlankedLines() {}

    static Input of(Input input, int count) {
        return input.derive(input.name(), () -> open(input, count));
    }

    private static InputStream open(Input input, int count) throws IOException {
        InputStream rest = new BufferedInputStream(input.open());
        try {
            int previous = 0;
            for (int left = count; left > 0 && previous >= 0; ) {
                int next = rest.read();
                left -= next == '\r' || (next == '\n' && previous != '\r') ? 1 : 0;
                previous = next;
            }
        } catch (IOException e) {
            rest.close();
            throw e;
        }
        return new SequenceInputStream(
                new ByteArrayInputStream("\n".repeat(count).getBytes(UTF_8)), rest);
    }
}
