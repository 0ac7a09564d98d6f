package org.pauselens.sources.archive;

import java.io.EOFException;
import java.io.IOException;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;

/** Opens gzip files. One that is cut off gives what it has and then throws {@link EOFException}. */
final class Gzip {
    private static final int BUFFER_BYTES = 1 << 16;

    private Gzip() {}

    /** Whether a reopenable gzip file holds a tar file. */
    static boolean holdsTar(Input input) {
        try (ExpandedStream in = open(input)) {
            return in.peekContainer() == Container.TAR;
        } catch (IOException e) {
            return false; // Whoever opens it next reports the damage.
        }
    }

    static ExpandedStream open(Input input) throws IOException {
        PackedStream packed = new PackedStream(input.open());
        try {
            return new ExpandedStream(input.name(), new GZIPInputStream(packed, BUFFER_BYTES), packed::count);
        } catch (EOFException | ZipException e) {
            packed.close();
            throw new InputException(input.name() + ": the gzip header is cut off or damaged", e);
        }
    }
}
