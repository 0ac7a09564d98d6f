package org.pauselens.sources.archive;

import java.io.EOFException;
import java.io.IOException;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;

/** Opens gzip files. One that is cut off gives what it has and then throws {@link EOFException}. */
final class GzipOpener {
    private static final int BUFFER_BYTES = 1 << 16;

    private GzipOpener() {}

    /** Whether a reopenable gzip file holds a tar file. */
    static boolean holdsTar(Input input) {
        try (DecompressedStream in = open(input)) {
            return in.peekContainer() == ArchiveType.TAR;
        } catch (IOException e) {
            return false; // Whoever opens it next reports the damage.
        }
    }

    static DecompressedStream open(Input input) throws IOException {
        CompressedStream packed = new CompressedStream(input.open());
        try {
            return new DecompressedStream(input.name(), new GZIPInputStream(packed, BUFFER_BYTES), packed::count);
        } catch (EOFException | ZipException e) {
            packed.close();
            throw new InputException(input.name() + ": the gzip header is cut off or damaged", e);
        }
    }
}
