package org.pauselens.sources.archive;

import static org.pauselens.sources.archive.TarHeader.BLOCK_BYTES;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;

/**
 * Lists a tar file's regular files as inputs, in one pass over its headers. A sparse file is given without its holes:
 * in a log they are the NUL bytes that truncation left.
 */
final class TarLister {
    private static final int SPARSE_BLOCK_GOES_ON_AT = 504;

    private final ArchiveFile file;
    private final InputStream in;
    private final List<Input> entries = new ArrayList<>();
    private TarExtensions extensions = new TarExtensions();
    private long position;
    private long nestedArchiveBytes;
    private int files;
    private boolean isAfterEnd;
    private long firstDamageAt = -1;
    private @Nullable String cutEntry;

    private TarLister(ArchiveFile file, InputStream in) {
        this.file = file;
        this.in = in;
    }

    static List<Input> entries(ArchiveFile file, SourceContext context) throws IOException {
        try (InputStream in = new BufferedInputStream(new FileSlice(file.path(), 0, file.sizeBytes()))) {
            TarLister tar = new TarLister(file, in);
            // Blank blocks do not end the pass, since another archive may have been appended.
            while (tar.remainingBytes() >= BLOCK_BYTES && !context.isCancelled()) {
                tar.readHeader(new TarHeader(tar.take(BLOCK_BYTES)));
            }
            if (!context.isCancelled()) {
                tar.reportLosses(context);
            }
            return tar.entries;
        }
    }

    private void readHeader(TarHeader header) throws IOException {
        if (header.isBlank()) {
            isAfterEnd = true;
        } else if (!header.isValid()) {
            noteDamage(position - BLOCK_BYTES);
            extensions = new TarExtensions();
        } else {
            isAfterEnd = false;
            switch (header.type()) {
                case TarHeader.GNU_LONG_NAME -> extensions.readLongName(takeExtension(header));
                case TarHeader.GNU_LONG_LINK -> skip(header.sizeBytes());
                case TarHeader.PAX -> readPax(header);
                default -> readEntry(header);
            }
            skipPadding();
        }
    }

    private void readPax(TarHeader header) throws IOException {
        long start = position;
        if (!extensions.readPax(takeExtension(header)) && remainingBytes() > 0) {
            noteDamage(start);
        }
    }

    private byte[] takeExtension(TarHeader header) throws IOException {
        ArchiveLimits.checkTarExtension(file.name(), header.sizeBytes());
        return take((int) header.sizeBytes());
    }

    private void readEntry(TarHeader header) throws IOException {
        for (boolean more = header.hasSparseBlocks(); more; ) {
            more = Arrays.copyOf(take(BLOCK_BYTES), BLOCK_BYTES)[SPARSE_BLOCK_GOES_ON_AT] != 0;
        }
        String name = extensions.name(header);
        long sizeBytes = extensions.sizeBytes(header);
        long end = position + Math.min(sizeBytes, remainingBytes());
        boolean isCut = sizeBytes > remainingBytes();
        if (header.isFile() && !name.endsWith("/") && !ArchiveFile.isMacAttributes(name)) {
            cutEntry = isCut ? name : null;
            if (extensions.beginsWithSparseMap()) {
                skipSparseMap(end);
            }
            add(name, Math.min(position, end), end);
        }
        skip(end - position);
        extensions = new TarExtensions();
    }

    private void add(String name, long start, long end) throws IOException {
        ArchiveLimits.checkEntries(file.name(), ++files);
        ArchiveLimits.checkEntryName(file.name(), name);
        ArchiveType kind = ArchiveType.of(take((int) Math.min(end - start, ArchiveType.HEAD_BYTES)));
        if (kind != null && kind.isCompressed()) {
            nestedArchiveBytes += end - start;
            ArchiveLimits.checkExpansion(file.name(), file.packedBytes(), nestedArchiveBytes, true);
        }
        entries.add(file.entry(name, opener(file, start, end)));
    }

    private static Input.Opener opener(ArchiveFile file, long start, long end) {
        return () -> new FileSlice(file.path(), start, end);
    }

    /** The map is lines of numbers: how many stretches there are, then the offset and length of each. */
    private void skipSparseMap(long end) throws IOException {
        long stretches = 0;
        for (long lines = 0; lines <= 2 * stretches && position < end; position++) {
            int character = in.read();
            if (character == '\n') {
                lines++;
            } else if (lines == 0) {
                stretches = stretches * 10 + character - '0';
            }
        }
        skipPadding();
    }

    private void noteDamage(long offset) {
        if (firstDamageAt < 0) {
            firstDamageAt = offset;
        }
    }

    private void reportLosses(SourceContext context) {
        if (firstDamageAt >= 0) {
            context.warnIncomplete(
                    file.name() + ": the tar file is damaged at byte " + firstDamageAt + ", so files may be missing");
        } else if (!isAfterEnd || file.isCutOff()) {
            String where = cutEntry == null ? "" : " in " + cutEntry;
            context.warnIncomplete(file.name() + ": the tar file is cut off" + where + ", so files may be missing");
        }
    }

    private long remainingBytes() {
        return file.sizeBytes() - position;
    }

    private byte[] take(int count) throws IOException {
        byte[] bytes = new byte[(int) Math.min(count, remainingBytes())];
        in.readNBytes(bytes, 0, bytes.length);
        position += bytes.length;
        return bytes;
    }

    private void skipPadding() throws IOException {
        skip(Math.floorMod(-position, BLOCK_BYTES));
    }

    private void skip(long count) throws IOException {
        long skipped = Math.max(0, Math.min(count, remainingBytes()));
        in.skipNBytes(skipped);
        position += skipped;
    }
}
