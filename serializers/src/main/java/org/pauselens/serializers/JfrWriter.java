package org.pauselens.serializers;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.OutputFile;

/**
 * Writes a flight recording that the JDK's tools and JDK Mission Control read. Thread-safe: any number of threads may
 * commit {@linkplain #newEvent events}. It holds at most two chunks in memory.
 *
 * <p>The recording is whole once {@link #close} has returned. To have a file appear whole or not at all, write to an
 * {@link OutputFile} and commit that afterwards.
 */
public final class JfrWriter implements Closeable {
    static final int DEFAULT_CHUNK_BYTES = 4 << 20;
    static final int MAX_CHUNK_BYTES = 1 << 30;

    private final OutputStream out;
    private final JfrTypeManager types;
    private final Set<JfrEventType> eventTypes;
    private final long originEpochNanos;
    private final int chunkBytes;
    private final MetadataRecord metadata;
    private final EncodingBuffer metadataRecord;

    /** Whoever holds this lock has the safepoint: no other thread can add an event. */
    private final ReentrantLock eventLock = new ReentrantLock();

    // Replaced under both locks. Its events are guarded by the event lock, its checkpoints by the type manager's.
    private ChunkWriter chunk;
    private boolean closed;

    // Guarded by the type manager's lock.
    private EncodingBuffer spareBuffer = new EncodingBuffer();
    private @Nullable IOException failure;

    private JfrWriter(Builder builder) {
        out = builder.out;
        types = builder.types;
        eventTypes = Set.copyOf(builder.eventTypes);
        Instant start = builder.start.toInstant();
        originEpochNanos = Math.addExact(TimeUnit.SECONDS.toNanos(start.getEpochSecond()), start.getNano());
        chunkBytes = builder.chunkBytes;
        metadata = types.start(this, builder.eventTypes);
        metadataRecord = metadata.toRecord(builder.start.getOffset());
        chunk = new ChunkWriter(originEpochNanos, new AddedEntries(types), new EncodingBuffer());
        chunk.addCheckpoint(types.serialize(false));
        chunk.addCheckpoint(types.serialize(true));
    }

    /** {@return a builder for a recording to a stream, which stays the caller's to close} */
    public static Builder builder(OutputStream out, JfrTypeManager types) {
        return new Builder(out, types);
    }

    /**
     * {@return a form for events of a type, for one thread to fill in and commit any number of times}
     *
     * @throws IllegalArgumentException if the builder was not given the type
     */
    public JfrEvent newEvent(JfrEventType type) {
        if (!eventTypes.contains(type)) {
            throw new IllegalArgumentException(type + " must be given to the builder: a file's metadata cannot change");
        }
        return new JfrEvent(this, type, metadata.id(type.name()));
    }

    /**
     * Writes out the current chunk, whatever its size, and opens the next.
     *
     * @throws IOException if it cannot be written, after which the writer is closed
     * @throws IllegalStateException if the writer is closed
     */
    public void rotate() throws IOException {
        requireOutsideSerializer();
        types.lock.lock();
        try {
            requireOpen();
            changeChunk();
        } finally {
            types.lock.unlock();
        }
    }

    /**
     * Writes the last chunk and flushes the stream, which it leaves open.
     *
     * @throws IOException if this chunk or an earlier one could not be written
     */
    @Override
    public void close() throws IOException {
        requireOutsideSerializer();
        types.lock.lock();
        try {
            if (failure != null) {
                throw new IOException(failure.getMessage(), failure);
            }
            if (!closed) {
                refuseEvents();
                write(chunk, true);
            }
        } finally {
            types.lock.unlock();
        }
    }

    /** For a single writing thread that chooses where chunks end. */
    long chunkWeightBytes() {
        return chunk.weightBytes();
    }

    long ticks(long epochNanos) {
        return epochNanos - originEpochNanos;
    }

    void commit(JfrEvent event) {
        requireOutsideSerializer();
        ChunkWriter target;
        boolean full;
        eventLock.lock();
        try {
            requireOpen();
            target = chunk;
            event.appendTo(target);
            full = target.weightBytes() >= chunkBytes;
        } finally {
            eventLock.unlock();
        }
        if (full) {
            rotateIfCurrent(target);
        }
    }

    /** Called with the type manager's lock. */
    void addLate(RegisteredSerializer registration) {
        eventLock.lock();
        try {
            if (!closed) {
                registration.serialize().ifPresent(pool -> chunk.addCheckpoint(List.of(pool)));
            }
        } finally {
            eventLock.unlock();
        }
    }

    private void rotateIfCurrent(ChunkWriter full) {
        types.lock.lock();
        try {
            if (chunk == full && !closed) {
                changeChunk();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            types.lock.unlock();
        }
    }

    private void changeChunk() throws IOException {
        ChunkWriter closing = chunk;
        List<EncodedPool> safepointPools;
        eventLock.lock();
        try {
            types.onRotation();
            safepointPools = types.serialize(true);
            chunk = closing.next(spareBuffer);
        } finally {
            eventLock.unlock();
        }
        try {
            chunk.addCheckpoint(types.serialize(false));
            chunk.addCheckpoint(safepointPools);
        } finally {
            spareBuffer = closing.events();
            write(closing, false);
            spareBuffer.clear();
        }
    }

    private void write(ChunkWriter whole, boolean isLast) throws IOException {
        try {
            whole.writeTo(out, ticks(whole.startEpochNanos()), metadataRecord, isLast);
            out.flush();
        } catch (IOException e) {
            failure = e;
            refuseEvents();
            throw e;
        }
    }

    private void refuseEvents() {
        eventLock.lock();
        try {
            closed = true;
        } finally {
            eventLock.unlock();
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the writer is closed", failure);
        }
    }

    private void requireOutsideSerializer() {
        if (types.lock.isHeldByCurrentThread()) {
            throw new IllegalStateException("a type serializer must not use the writer");
        }
    }

    /** Collects what is fixed for a whole recording. Not thread-safe. */
    public static final class Builder {
        private final OutputStream out;
        private final JfrTypeManager types;
        private final Set<JfrEventType> eventTypes = new LinkedHashSet<>();
        private OffsetDateTime start = OffsetDateTime.now(ZoneOffset.UTC);
        private int chunkBytes = DEFAULT_CHUNK_BYTES;

        private Builder(OutputStream out, JfrTypeManager types) {
            this.out = Objects.requireNonNull(out, "out");
            this.types = Objects.requireNonNull(types, "types");
        }

        /** Declares event types. */
        public Builder eventTypes(JfrEventType... declared) {
            eventTypes.addAll(List.of(declared));
            return this;
        }

        /** Sets when the recording begins, and its time zone. Unless set, that is when the builder was made, in UTC. */
        public Builder start(OffsetDateTime value) {
            start = Objects.requireNonNull(value, "start");
            return this;
        }

        /**
         * Sets the size of the events at which a chunk closes; 4 MiB unless set.
         *
         * @throws IllegalArgumentException if it is not between 1 byte and 1 GiB
         */
        public Builder chunkBytes(int value) {
            if (value < 1 || value > MAX_CHUNK_BYTES) {
                throw new IllegalArgumentException("chunkBytes must be from 1 to " + MAX_CHUNK_BYTES + ": " + value);
            }
            chunkBytes = value;
            return this;
        }

        /**
         * {@return the writer, with its first chunk open and the serializers run}
         *
         * @throws IllegalArgumentException if two types have one name, or an event refers to an unknown type
         * @throws IllegalStateException if the type manager serves another writer
         */
        public JfrWriter open() {
            types.lock.lock();
            try {
                return new JfrWriter(this);
            } finally {
                types.lock.unlock();
            }
        }
    }
}
