package org.pauselens.serializers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A growing buffer of values in JFR's encodings. Not thread-safe. */
final class EncodingBuffer {
    /** The width of a key that is filled in later. Readers accept a number padded with empty groups. */
    static final int PADDED_BYTES = 5;

    private static final int MAX_NUMBER_BYTES = 9;
    private static final int NULL_STRING = 0;
    private static final int EMPTY_STRING = 1;
    private static final int UTF8_STRING = 3;

    private byte[] data = new byte[128];
    private int size;

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    EncodingBuffer putByte(int value) {
        makeRoom(1);
        data[size++] = (byte) value;
        return this;
    }

    /** Seven bits a byte, low bits first; a ninth byte carries eight. */
    EncodingBuffer putNumber(long value) {
        makeRoom(MAX_NUMBER_BYTES);
        byte[] target = data;
        int at = size;
        long rest = value;
        for (int groups = 1; groups < MAX_NUMBER_BYTES && (rest & ~0x7FL) != 0; groups++) {
            target[at++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        target[at++] = (byte) rest;
        size = at;
        return this;
    }

    EncodingBuffer putString(@Nullable String value) {
        if (value == null || value.isEmpty()) {
            return putByte(value == null ? NULL_STRING : EMPTY_STRING);
        }
        byte[] encoded = value.getBytes(UTF_8);
        return putByte(UTF8_STRING).putNumber(encoded.length).put(encoded, encoded.length);
    }

    EncodingBuffer put(EncodingBuffer other) {
        return put(other.data, other.size);
    }

    /** Appends a record: its size, which counts the bytes that state it, and then the body. */
    EncodingBuffer putRecord(EncodingBuffer body) {
        int width = 1;
        while ((long) body.size + width >= 1L << (7 * width)) {
            width++;
        }
        return putNumber((long) body.size + width).put(body);
    }

    /** {@return the position of a new gap for {@link #fill}} */
    int reserve() {
        makeRoom(PADDED_BYTES);
        size += PADDED_BYTES;
        return size - PADDED_BYTES;
    }

    void fill(int position, long value) {
        for (int group = 0; group < PADDED_BYTES - 1; group++) {
            data[position + group] = (byte) (value >>> (7 * group) | 0x80);
        }
        data[position + PADDED_BYTES - 1] = (byte) (value >>> (7 * (PADDED_BYTES - 1)));
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(data, 0, size);
    }

    private EncodingBuffer put(byte[] source, int length) {
        makeRoom(length);
        System.arraycopy(source, 0, data, size, length);
        size += length;
        return this;
    }

    private void makeRoom(int more) {
        if (more > data.length - size) {
            data = Arrays.copyOf(data, Math.max(Math.addExact(size, more), size + size / 2));
        }
    }
}
