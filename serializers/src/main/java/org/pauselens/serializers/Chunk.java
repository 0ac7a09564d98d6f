package org.pauselens.serializers;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A chunk in the making: a header, then checkpoints, events and metadata. It is held until its size is known. */
final class Chunk {
    static final int MAGIC = 'F' << 24 | 'L' << 16 | 'R' << 8;
    private static final int HEADER_BYTES = 68;
    private static final int CHECKPOINT_ID = 1;
    private static final long TICKS_PER_SECOND = 1_000_000_000;
    private static final int VARIABLE_LENGTH_NUMBERS = 1;
    private static final int LAST_CHUNK = 2;

    private final long startEpochNanos;
    private final AddedEntries added;
    private final Bytes events;
    private final List<List<Pool>> checkpoints = new ArrayList<>();
    private long endEpochNanos;

    Chunk(long startEpochNanos, AddedEntries added, Bytes events) {
        this.startEpochNanos = startEpochNanos;
        this.added = added;
        this.events = events;
        // Mission Control drops a chunk that starts when another does, as a copy of it.
        endEpochNanos = startEpochNanos + 1;
    }

    /** {@return the chunk that begins where this one ends, with its events in the given empty buffer} */
    Chunk next(Bytes buffer) {
        return new Chunk(endEpochNanos, added.forNextChunk(), buffer);
    }

    AddedEntries added() {
        return added;
    }

    Bytes events() {
        return events;
    }

    long weightBytes() {
        return events.size() + added.weightBytes();
    }

    void addEvent(Bytes body, long eventEndEpochNanos) {
        events.putRecord(body);
        endEpochNanos = Math.max(endEpochNanos, eventEndEpochNanos);
    }

    void addCheckpoint(List<Pool> pools) {
        // Readers need one checkpoint even without pools.
        if (!pools.isEmpty() || checkpoints.isEmpty()) {
            checkpoints.add(pools);
        }
    }

    void writeTo(OutputStream out, long startTicks, Bytes metadata, boolean isLast) throws IOException {
        addCheckpoint(added.pools());
        Bytes pools = new Bytes();
        int lastCheckpoint = 0;
        for (List<Pool> checkpoint : checkpoints) {
            Bytes body =
                    new Bytes().putNumber(CHECKPOINT_ID).putNumber(startTicks).putNumber(0);
            int distanceToPrevious = lastCheckpoint - pools.size();
            body.putNumber(distanceToPrevious).putByte(0).putNumber(checkpoint.size());
            for (Pool pool : checkpoint) {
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
