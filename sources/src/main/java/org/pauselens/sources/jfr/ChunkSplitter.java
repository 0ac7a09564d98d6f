package org.pauselens.sources.jfr;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.ZipException;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.scratch.ScratchFile;

/**
 * Hands out an input's chunks, each as a file of its own, because {@code RecordingFile} reads only files. Taking them
 * one by one also confines damage to its chunk, shows where a JVM ends, and keeps the temporary file small.
 */
final class ChunkSplitter implements Closeable {
    /** A JVM closes its chunks at about 12 MB. */
    static final long MAX_COPIED_BYTES = 1L << 30;

    record Chunk(ChunkHeader header, Path file) {}

    private final Input input;
    private final InputStream in;
    private final ScratchFile scratch;
    private final SourceContext context;
    private long offset;
    private long nextOffset;

    ChunkSplitter(Input input, ScratchFile scratch, SourceContext context) throws IOException {
        this.input = input;
        this.scratch = scratch;
        this.context = context;
        in = input.open();
    }

    /** {@return where in the input the latest chunk begins} */
    long offset() {
        return offset;
    }

    /**
     * {@return the next chunk, which lasts until the next call; none at the end or when cancelled}
     *
     * @throws DamagedChunkException if it is not whole, after which the rest cannot be found
     */
    Optional<Chunk> next() throws IOException, DamagedChunkException {
        offset = nextOffset;
        long fileBytes = input.isReopenable() && input.path().isPresent()
                ? Files.size(input.path().get())
                : Long.MAX_VALUE;
        byte[] head = new byte[ChunkHeader.BYTES];
        int headBytes = offset == fileBytes ? 0 : read(head, head.length);
        if (headBytes == 0) {
            return Optional.empty();
        }
        ChunkHeader header = ChunkHeader.parse(Arrays.copyOf(head, headBytes));
        if (header.sizeBytes() > fileBytes - offset) {
            throw new DamagedChunkException("is cut off");
        }
        nextOffset = offset + header.sizeBytes();
        if (header.sizeBytes() == fileBytes) {
            context.advance(fileBytes - headBytes);
            return Optional.of(new Chunk(header, input.path().orElseThrow()));
        }
        if (header.sizeBytes() > MAX_COPIED_BYTES) {
            throw new InputException(input.name() + ": the chunk at byte " + offset + " claims " + header.sizeBytes()
                    + " bytes, past the limit of 1 GiB; if that is right, save it as a plain file of its own");
        }
        Path copy = copy(head, header.sizeBytes() - headBytes);
        return context.isCancelled() ? Optional.empty() : Optional.of(new Chunk(header, copy));
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private Path copy(byte[] head, long bodyBytes) throws IOException, DamagedChunkException {
        byte[] buffer = new byte[1 << 16];
        try (OutputStream out = Files.newOutputStream(scratch.path(), StandardOpenOption.TRUNCATE_EXISTING)) {
            out.write(head);
            for (long left = bodyBytes; left > 0 && !context.isCancelled(); left -= buffer.length) {
                int wanted = (int) Math.min(left, buffer.length);
                if (read(buffer, wanted) < wanted) {
                    throw new DamagedChunkException("is cut off");
                }
                out.write(buffer, 0, wanted);
            }
            return scratch.path();
        } catch (InputException e) {
            throw e;
        } catch (IOException e) {
            String reason = InputException.reading(System.getProperty("java.io.tmpdir"), e)
                    .getMessage();
            throw new InputException(
                    input.name() + ": needs a temporary file in " + reason + "; choose a folder with -Djava.io.tmpdir",
                    e);
        }
    }

    private int read(byte[] buffer, int length) throws InputException, DamagedChunkException {
        try {
            return in.readNBytes(buffer, 0, length);
        } catch (EOFException | ZipException e) {
            throw new DamagedChunkException("is cut off, as its archive is damaged", e);
        } catch (IOException e) {
            throw InputException.reading(input.name(), e);
        }
    }
}
