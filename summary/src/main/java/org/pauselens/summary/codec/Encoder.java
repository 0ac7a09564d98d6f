package org.pauselens.summary.codec;

import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.pauselens.api.spi.Sequence;

/** Writes the values of a saved summary. {@link Decoder} is its mirror. */
public final class Encoder {
    /** Writes one value. */
    public interface Writing<T> {
        void write(T value) throws IOException;
    }

    private final DataOutput out;

    public Encoder(DataOutput out) {
        this.out = out;
    }

    public void number(long value) throws IOException {
        long rest = (value << 1) ^ (value >> 63);
        while ((rest & ~0x7FL) != 0) {
            out.writeByte((int) (rest & 0x7F) | 0x80);
            rest >>>= 7;
        }
        out.writeByte((int) rest);
    }

    public void numbers(long... values) throws IOException {
        for (long value : values) {
            number(value);
        }
    }

    public void flag(boolean value) throws IOException {
        out.writeBoolean(value);
    }

    public void fraction(double value) throws IOException {
        out.writeDouble(value);
    }

    public void text(String value) throws IOException {
        bytes(value.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a length and that many bytes. */
    public void bytes(byte[] bytes) throws IOException {
        number(bytes.length);
        out.write(bytes);
    }

    /** Writes a tag, and the length and bytes of whatever the content writes. */
    public void part(String tag, Writing<Encoder> content) throws IOException {
        text(tag);
        bytes(bytesOf(content));
    }

    public static byte[] bytesOf(Writing<Encoder> content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        content.write(new Encoder(new DataOutputStream(bytes)));
        return bytes.toByteArray();
    }

    public void sequence(Sequence value) throws IOException {
        value.save(out);
    }

    public <T> void optional(Optional<T> value, Writing<T> writing) throws IOException {
        flag(value.isPresent());
        if (value.isPresent()) {
            writing.write(value.get());
        }
    }

    public void optional(OptionalLong value) throws IOException {
        optional(value.stream().boxed().findFirst(), this::number);
    }

    public void optional(OptionalInt value) throws IOException {
        optional(value.stream().asLongStream().findFirst());
    }

    public void optional(OptionalDouble value) throws IOException {
        optional(value.stream().boxed().findFirst(), this::fraction);
    }

    public <T> void list(Collection<T> values, Writing<T> writing) throws IOException {
        number(values.size());
        for (T value : values) {
            writing.write(value);
        }
    }

    public <T> void map(Map<String, T> values, Writing<T> writing) throws IOException {
        list(values.entrySet(), entry -> {
            text(entry.getKey());
            writing.write(entry.getValue());
        });
    }
}
