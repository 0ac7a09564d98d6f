package org.pauselens.summary;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;

/** Reads what an {@link Encoder} wrote. A damaged count allocates nothing: reading runs out of bytes first. */
final class Decoder {
    interface Reading<T> {
        T read() throws IOException;
    }

    interface Step {
        void run() throws IOException;
    }

    private static final int MAX_DEPTH = 256;

    private final DataInputStream in;
    private int depth;

    Decoder(DataInputStream in) {
        this.in = in;
    }

    static Decoder of(byte[] bytes) {
        return new Decoder(new DataInputStream(new ByteArrayInputStream(bytes)));
    }

    long number() throws IOException {
        long zigzag = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = in.readUnsignedByte();
            zigzag |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                return (zigzag >>> 1) ^ -(zigzag & 1);
            }
        }
        throw new IOException("a number does not end");
    }

    int integer() throws IOException {
        return Math.toIntExact(number());
    }

    boolean flag() throws IOException {
        return in.readBoolean();
    }

    double fraction() throws IOException {
        return in.readDouble();
    }

    String text() throws IOException {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    /** Whether all has been read. The stream must support marks. */
    boolean isAtEnd() throws IOException {
        in.mark(1);
        boolean atEnd = in.read() < 0;
        in.reset();
        return atEnd;
    }

    /** Reads a length and that many bytes. */
    byte[] bytes() throws IOException {
        int length = integer();
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return bytes;
    }

    Sequence sequence(SequenceProvider provider) throws IOException {
        return provider.load(in);
    }

    <T> Optional<T> optional(Reading<T> reading) throws IOException {
        return flag() ? Optional.of(reading.read()) : Optional.empty();
    }

    OptionalLong optionalLong() throws IOException {
        return flag() ? OptionalLong.of(number()) : OptionalLong.empty();
    }

    OptionalInt optionalInt() throws IOException {
        return flag() ? OptionalInt.of(integer()) : OptionalInt.empty();
    }

    OptionalDouble optionalDouble() throws IOException {
        return flag() ? OptionalDouble.of(fraction()) : OptionalDouble.empty();
    }

    /** Runs a step for each element of a list or map. */
    void repeat(Step step) throws IOException {
        if (++depth > MAX_DEPTH) {
            throw new IOException("it nests deeper than " + MAX_DEPTH + " levels");
        }
        for (long left = number(); left > 0; left--) {
            step.run();
        }
        depth--;
    }

    <T> List<T> list(Reading<T> reading) throws IOException {
        List<T> values = new ArrayList<>();
        repeat(() -> values.add(reading.read()));
        return List.copyOf(values);
    }

    <T> Map<String, T> map(Reading<T> reading) throws IOException {
        Map<String, T> values = new LinkedHashMap<>();
        repeat(() -> values.put(text(), reading.read()));
        return Collections.unmodifiableMap(values);
    }
}
