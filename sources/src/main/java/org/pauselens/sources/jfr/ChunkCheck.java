package org.pauselens.sources.jfr;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Walks a chunk's records by their sizes. The JDK's reader trusts sizes and the links between checkpoints, and goes
 * round for ever, or silently skips events, where they are wrong.
 */
final class ChunkCheck {
    private static final long METADATA = 0;
    private static final long CHECKPOINT = 1;

    private final InputStream in;
    private long position = ChunkHeader.BYTES;

    private ChunkCheck(InputStream in) {
        this.in = in;
    }

    static void verify(Path chunk, ChunkHeader header) throws IOException, DamagedChunkException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(chunk), 1 << 16)) {
            in.skipNBytes(ChunkHeader.BYTES);
            new ChunkCheck(in).walk(header);
        } catch (EOFException e) {
            throw new DamagedChunkException("is damaged: its last record is cut off", e);
        }
    }

    private void walk(ChunkHeader header) throws IOException, DamagedChunkException {
        Map<Long, Long> links = new HashMap<>();
        boolean hasMetadata = false;
        while (position < header.sizeBytes()) {
            long start = position;
            long size = number();
            long type = number();
            hasMetadata |= type == METADATA && start == header.metadataOffset();
            if (type == CHECKPOINT) {
                number();
                number();
                links.put(start, number());
            }
            if (size < position - start || size > header.sizeBytes() - start) {
                throw new DamagedChunkException("is damaged: the record " + start + " bytes into it has a wrong size");
            }
            in.skipNBytes(start + size - position);
            position = start + size;
        }
        if (!hasMetadata) {
            throw new DamagedChunkException("is damaged: its metadata is missing");
        }
        long at = header.checkpointOffset();
        for (Long link = links.remove(at); link == null || link != 0; link = links.remove(at)) {
            if (link == null) {
                throw new DamagedChunkException("is damaged: its chain of constant pools is broken");
            }
            at += link;
        }
    }

    /** Seven bits a byte, low bits first; a ninth byte carries eight. */
    private long number() throws IOException {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            long next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            position++;
            if (shift == 56 || next < 0x80) {
                return value | next << shift;
            }
            value |= (next & 0x7F) << shift;
        }
    }
}
