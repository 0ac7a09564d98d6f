package org.pauselens.serializers;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.serializers.FieldDeclaration.Shape;
import org.pauselens.serializers.types.ThreadSerializer;

/**
 * A reusable form for events of one type: {@code begin}, put each field in the order declared, and {@link #commit}.
 * Nothing reaches the file before that, so an event may be abandoned by beginning the next. It is not thread-safe:
 * each thread takes its own from {@link JfrWriter#newEvent}.
 *
 * <p>A value that does not fit the next field is an {@link IllegalStateException}. Tools show {@link Long#MIN_VALUE}
 * and {@link Integer#MIN_VALUE} as "N/A".
 */
public final class JfrEvent {
    private static final int NOT_BEGUN = Integer.MAX_VALUE;

    private final JfrWriter writer;
    private final JfrEventType type;
    private final long typeId;
    private final EncodingBuffer body = new EncodingBuffer();
    private final FieldDeclaration[] fields;
    private int next = NOT_BEGUN;
    private long endEpochNanos;

    // A value's key depends on the chunk that the event lands in, so it is filled in under the writer's lock.
    private final List<Reference> references = new ArrayList<>();
    private int referenceCount;

    private static final class Reference {
        int position;
        String type = "";
        Object value = "";
    }

    JfrEvent(JfrWriter writer, JfrEventType type, long typeId) {
        this.writer = writer;
        this.type = type;
        this.typeId = typeId;
        fields = type.fields().toArray(new FieldDeclaration[0]);
    }

    /** Begins an event of an {@linkplain JfrEventType#instant instant} type, at nanoseconds since 1970. */
    public JfrEvent begin(long epochNanos) {
        return begin(false, epochNanos, 0);
    }

    /**
     * Begins an event of a {@linkplain JfrEventType#timed timed} type, at nanoseconds since 1970.
     *
     * @throws IllegalArgumentException if the duration is negative
     */
    public JfrEvent begin(long epochNanos, long durationNanos) {
        if (durationNanos < 0) {
            throw new IllegalArgumentException(type + ": durationNanos must not be negative: " + durationNanos);
        }
        return begin(true, epochNanos, durationNanos);
    }

    private JfrEvent begin(boolean timed, long epochNanos, long durationNanos) {
        if (timed != type.hasDuration()) {
            throw new IllegalStateException(type + (timed ? " has no duration" : " needs a duration"));
        }
        body.clear();
        body.putNumber(typeId).putNumber(writer.ticks(epochNanos));
        if (timed) {
            body.putNumber(durationNanos);
        }

        next = timed ? 2 : 1;
        referenceCount = 0;
        endEpochNanos = epochNanos + durationNanos;
        return this;
    }

    /** Puts a number, a length of time or a size. */
    public JfrEvent putLong(long value) {
        take(Shape.LONG);
        body.putNumber(value);
        return this;
    }

    /** Puts a number. */
    public JfrEvent putInt(int value) {
        take(Shape.INT);
        body.putNumber(Integer.toUnsignedLong(value));
        return this;
    }

    /** Puts a switch. */
    public JfrEvent putBoolean(boolean value) {
        take(Shape.BOOLEAN);
        body.putByte(value ? 1 : 0);
        return this;
    }

    /** Puts text. */
    public JfrEvent putString(@Nullable String value) {
        take(Shape.STRING);
        body.putString(value);
        return this;
    }

    /** Puts a pooled entry by the key that its serializer gives it. A key without an entry reads as null. */
    public JfrEvent putKey(long key) {
        take(Shape.KEY);
        body.putNumber(key);
        return this;
    }

    /**
     * Puts a pooled entry by its text, where the type has one string field. Text that the serializer did not write is
     * added to the pool, under a key from 2<sup>34</sup> up, which the serializer must leave free.
     */
    public JfrEvent putConstant(@Nullable String value) {
        return refer(take(Shape.KEY).type(), value == null ? AddedEntries.NOTHING : value);
    }

    /** Puts a thread of this program. */
    public JfrEvent putThread(Thread thread) {
        return refer(takeThread(), thread);
    }

    /** Puts a thread that is known only by its name, such as a collector's. */
    public JfrEvent putThread(String name) {
        return refer(takeThread(), new AddedEntries.NamedThread(name, false));
    }

    /**
     * Adds the event to the recording. If that fills the chunk, this thread writes it out and opens the next.
     *
     * @throws IllegalStateException if a field has no value, or the writer is closed
     * @throws UncheckedIOException if a chunk cannot be written
     */
    public void commit() {
        requireComplete();
        next = NOT_BEGUN;
        writer.commit(this);
    }

    JfrEvent putJavaThread(@Nullable String name) {
        return refer(takeThread(), name == null ? AddedEntries.NOTHING : new AddedEntries.NamedThread(name, true));
    }

    JfrEvent putLong(OptionalLong value) {
        return putLong(value.orElse(Long.MIN_VALUE));
    }

    JfrEvent putInt(OptionalInt value) {
        return putInt(value.orElse(Integer.MIN_VALUE));
    }

    /** Puts an inline value whose members are all numbers. */
    JfrEvent putStruct(long... members) {
        if (take(Shape.STRUCT).members().size() != members.length) {
            throw new IllegalStateException(type + ": wrong number of members: " + members.length);
        }
        for (long member : members) {
            body.putNumber(member);
        }
        return this;
    }

    void appendTo(ChunkWriter chunk) {
        for (int i = 0; i < referenceCount; i++) {
            Reference reference = references.get(i);
            body.fill(reference.position, chunk.added().keyOf(reference.type, reference.value));
        }
        chunk.addEvent(body, endEpochNanos);
    }

    private JfrEvent refer(String pooledType, Object value) {
        if (referenceCount == references.size()) {
            references.add(new Reference());
        }
        Reference reference = references.get(referenceCount++);
        reference.position = body.reserve();
        reference.type = pooledType;
        reference.value = value;
        return this;
    }

    private String takeThread() {
        FieldDeclaration field = take(Shape.KEY);
        if (!field.type().equals(ThreadSerializer.TYPE)) {
            throw new IllegalStateException(type + ": the field " + field.name() + " holds no thread");
        }
        return field.type();
    }

    private FieldDeclaration take(Shape shape) {
        if (next >= fields.length || fields[next].shape() != shape) {
            throw outOfStep();
        }
        return fields[next++];
    }

    private void requireComplete() {
        if (next != fields.length) {
            throw outOfStep();
        }
    }

    private IllegalStateException outOfStep() {
        if (next >= fields.length) {
            return new IllegalStateException(type + (next == NOT_BEGUN ? ": call begin first" : " has no more fields"));
        }
        return new IllegalStateException(
                type + ": the next field is " + fields[next].name() + ", of type " + fields[next].type());
    }
}
