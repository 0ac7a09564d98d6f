package org.pauselens.serializers;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The chunk being written: a header, then checkpoints, events and metadata. It is held until its size is known. */
final class ChunkWriter {
    static final int MAGIC = 'F' << 24 | 'L' << 16 | 'R' << 8;
    private static final int HEADER_BYTES = 68;
    private static final int CHECKPOINT_ID = 1;
    private static final long TICKS_PER_SECOND = 1_000_000_000;
    private static final int VARIABLE_LENGTH_NUMBERS = 1;
    private static final int LAST_CHUNK = 2;

    private final long startEpochNanos;
    private final AddedEntries added;
    private final EncodingBuffer events;
    private final List<List<EncodedPool>> checkpoints = new ArrayList<>();
    private long endEpochNanos;

    ChunkWriter(long startEpochNanos, AddedEntries added, EncodingBuffer events) {
        this.startEpochNanos = startEpochNanos;
        this.added = added;
        this.events = events;
        // Mission Control takes two chunks with the same start time for copies, and drops one.
        endEpochNanos = startEpochNanos + 1;
    }

    /** {@return the chunk that begins where this one ends, with its events in the given empty buffer} */
    ChunkWriter next(EncodingBuffer buffer) {
        return new ChunkWriter(endEpochNanos, added.forNextChunk(), buffer);
    }

    AddedEntries added() {
        return added;
    }

    EncodingBuffer events() {
        return events;
    }

    long weightBytes() {
        return events.size() + added.weightBytes();
    }

    void addEvent(EncodingBuffer body, long eventEndEpochNanos) {
        events.putRecord(body);
        endEpochNanos = Math.max(endEpochNanos, eventEndEpochNanos);
    }

    void addCheckpoint(List<EncodedPool> pools) {
        // Readers need one checkpoint even without pools.
        if (!pools.isEmpty() || checkpoints.isEmpty()) {
            checkpoints.add(pools);
        }
    }

    void writeTo(OutputStream out, long startTicks, EncodingBuffer metadata, boolean isLast) throws IOException {
        addCheckpoint(added.pools());
        EncodingBuffer pools = new EncodingBuffer();
        int lastCheckpoint = 0;
        for (List<EncodedPool> checkpoint : checkpoints) {
            EncodingBuffer body = new EncodingBuffer()
                    .putNumber(CHECKPOINT_ID)
                    .putNumber(startTicks)
                    .putNumber(0);
            int distanceToPrevious = lastCheckpoint - pools.size();
            body.putNumber(distanceToPrevious).putByte(0).putNumber(checkpoint.size());
            for (EncodedPool pool : checkpoint) {
                pool.writeTo(body);
            }
            lastCheckpoint = pools.size();
            pools.putRecord(body);
        }
        long metadataOffset = (long) HEADER_BYTES + pools.size() + events.size();
        out.write(ByteBuffer.allocate(HEADER_BYTES)
                .putInt(MAGIC)
                .putShort((short) 2)
                .putShort((short) 1)
                .putLong(metadataOffset + metadata.size())
                .putLong((long) HEADER_BYTES + lastCheckpoint)
                .putLong(metadataOffset)
                .putLong(startEpochNanos)
                .putLong(endEpochNanos - startEpochNanos)
                .putLong(startTicks)
                .putLong(TICKS_PER_SECOND)
                .putInt(VARIABLE_LENGTH_NUMBERS | (isLast ? LAST_CHUNK : 0))
                .array());
        pools.writeTo(out);
        events.writeTo(out);
        metadata.writeTo(out);
    }

    long startEpochNanos() {
        return startEpochNanos;
    }
}
