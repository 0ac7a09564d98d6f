package org.pauselens.sources.archive;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.scratch.ScratchFile;

/**
 * An archive in a file, where each entry can be reached without reading those before it. One that comes from a pipe or
 * out of another archive is copied to a temporary file, which lasts until the reading ends.
 *
 * @param packedBytes how many bytes it was decompressed from, or else its size
 * @param isCutOff whether the compressed data that it came from ended early
 */
record ArchiveFile(String name, Path path, long sizeBytes, long packedBytes, boolean isCutOff) {
    private static final int BUFFER_BYTES = 1 << 16;

    /** If the context is cancelled meanwhile, the copy is left short. */
    static ArchiveFile of(Input archive, SourceContext context) throws IOException {
        Path path = archive.path().orElse(null);
        if (path != null && archive.isReopenable() && path.getFileSystem() == FileSystems.getDefault()) {
            long sizeBytes = Files.size(path);
            return new ArchiveFile(archive.name(), path, sizeBytes, sizeBytes, false);
        }
        ScratchFile scratch = new ScratchFile(".archive");
        context.closeAtEnd(scratch);
        try (InputStream in = archive.open()) {
            return copy(archive.name(), in, scratch, context);
        }
    }

    private static ArchiveFile copy(String name, InputStream in, ScratchFile scratch, SourceContext context)
            throws InputException {
        byte[] buffer = new byte[BUFFER_BYTES];
        long sizeBytes = 0;
        boolean isCutOff = false;
        // Never created here: a file that was deleted at exit must not come back.
        try (OutputStream out = Files.newOutputStream(scratch.path(), StandardOpenOption.WRITE)) {
            try {
                for (int count = read(name, in, buffer);
                        count >= 0 && !context.isCancelled();
                        count = read(name, in, buffer)) {
                    sizeBytes += count;
                    ArchiveLimits.checkCopy(name, sizeBytes);
                    out.write(buffer, 0, count);
                }
            } catch (EOFException e) {
                isCutOff = true;
            }
            long packedBytes = in instanceof DecompressedStream expanded ? expanded.packedBytes() : sizeBytes;
            return new ArchiveFile(name, scratch.path(), sizeBytes, packedBytes, isCutOff);
        } catch (InputException e) {
            throw e;
        } catch (IOException e) {
            String reason = InputException.reading(System.getProperty("java.io.tmpdir"), e)
                    .getMessage();
            throw new InputException(
                    name + ": needs a temporary file in " + reason + "; choose a folder with -Djava.io.tmpdir", e);
        }
    }

    /** Puts the input's name in a read failure, so that it is not taken for a failure of the temporary file. */
    private static int read(String name, InputStream in, byte[] buffer) throws EOFException, InputException {
        try {
            return in.read(buffer);
        } catch (EOFException e) {
            throw e;
        } catch (IOException e) {
            throw InputException.reading(name, e);
        }
    }

    /** An entry of this archive as an input. */
    Input entry(String entryName, Input.Opener opener) {
        return Input.of(name + "/" + entryName, opener).asDiscovered();
    }

    /** Whether an entry holds the attributes that macOS packs beside each real file. */
    static boolean isMacAttributes(String entryName) {
        return entryName.startsWith("__MACOSX/") || entryName.startsWith("._", entryName.lastIndexOf('/') + 1);
    }
}
