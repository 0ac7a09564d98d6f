package org.pauselens.serializers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads the order of pools out of a file, which the JDK's readers do not show. It knows pools of one string alone. */
final class Layout {
    private final ByteBuffer in;

    private Layout(byte[] file) {
        in = ByteBuffer.wrap(file);
    }

    /** For each chunk, each checkpoint's strings, run together. */
    static List<List<String>> checkpoints(byte[] file) {
        return new Layout(file).chunks();
    }

    static int chunkCount(byte[] file) {
        int count = 0;
        for (int at = 0; at < file.length; at += (int) ByteBuffer.wrap(file).getLong(at + 8)) {
            count++;
        }
        return count;
    }

    private List<List<String>> chunks() {
        List<List<String>> chunks = new ArrayList<>();
        while (in.hasRemaining()) {
            long end = in.position() + in.getLong(in.position() + 8);
            in.position(in.position() + 68);
            List<String> checkpoints = new ArrayList<>();
            while (in.position() < end) {
                int next = in.position() + (int) number();
                if (number() == 1) {
                    checkpoints.add(checkpoint());
                }
                in.position(next);
            }
            chunks.add(checkpoints);
        }
        return chunks;
    }

    private String checkpoint() {
        number();
        number();
        number();
        in.get();
        StringBuilder strings = new StringBuilder();
        for (long pools = number(); pools > 0; pools--) {
            number();
            long entries = number();
            assertThat(entries).isPositive();
            for (; entries > 0; entries--) {
                number();
                in.get();
                byte[] text = new byte[(int) number()];
                in.get(text);
                strings.append(new String(text, UTF_8));
            }
        }
        return strings.toString();
    }

    private long number() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            long next = in.get() & 0xFF;
            if (shift == 56 || next < 0x80) {
                return value | next << shift;
            }
            value |= (next & 0x7F) << shift;
        }
    }
}
