package org.pauselens.summary.codec;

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
public final class Decoder {
    /** Reads one value. */
    public interface Reading<T> {
        T read() throws IOException;
    }

    /** Reads one element into its place. */
    public interface Step {
        void run() throws IOException;
    }

    private static final int MAX_DEPTH = 256;

    private final DataInputStream in;
    private int depth;

    public Decoder(DataInputStream in) {
        this.in = in;
    }

    public static Decoder of(byte[] bytes) {
        return new Decoder(new DataInputStream(new ByteArrayInputStream(bytes)));
    }

    public long number() throws IOException {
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

    public int integer() throws IOException {
        return Math.toIntExact(number());
    }

    public boolean flag() throws IOException {
        return in.readBoolean();
    }

    public double fraction() throws IOException {
        return in.readDouble();
    }

    public String text() throws IOException {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    /** Whether all has been read. The stream must support marks. */
    public boolean isAtEnd() throws IOException {
        in.mark(1);
        boolean atEnd = in.read() < 0;
        in.reset();
        return atEnd;
    }

    /** Reads a length and that many bytes. */
    public byte[] bytes() throws IOException {
        int length = integer();
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return bytes;
    }

    public Sequence sequence(SequenceProvider provider) throws IOException {
        return provider.load(in);
    }

    public <T> Optional<T> optional(Reading<T> reading) throws IOException {
        return flag() ? Optional.of(reading.read()) : Optional.empty();
    }

    public OptionalLong optionalLong() throws IOException {
        return flag() ? OptionalLong.of(number()) : OptionalLong.empty();
    }

    public OptionalInt optionalInt() throws IOException {
        return flag() ? OptionalInt.of(integer()) : OptionalInt.empty();
    }

    public OptionalDouble optionalDouble() throws IOException {
        return flag() ? OptionalDouble.of(fraction()) : OptionalDouble.empty();
    }

    /** Runs a step for each element of a list or map. */
    public void repeat(Step step) throws IOException {
        if (++depth > MAX_DEPTH) {
            throw new IOException("it nests deeper than " + MAX_DEPTH + " levels");
        }
        for (long left = number(); left > 0; left--) {
            step.run();
        }
        depth--;
    }

    public <T> List<T> list(Reading<T> reading) throws IOException {
        List<T> values = new ArrayList<>();
        repeat(() -> values.add(reading.read()));
        return List.copyOf(values);
    }

    public <T> Map<String, T> map(Reading<T> reading) throws IOException {
        Map<String, T> values = new LinkedHashMap<>();
        repeat(() -> values.put(text(), reading.read()));
        return Collections.unmodifiableMap(values);
    }
}
