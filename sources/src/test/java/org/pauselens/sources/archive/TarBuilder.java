package org.pauselens.sources.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.function.Consumer;

/** Writes a tar file block by block, so that a test can choose each header's form. */
final class TarBuilder {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    TarBuilder file(String name, byte[] content) {
        return entry(name, '0', content, header -> {});
    }

    TarBuilder file(String name, String content) {
        return entry(name, '0', content);
    }

    TarBuilder entry(String name, char type, String content) {
        return entry(name, type, content.getBytes(UTF_8), header -> {});
    }

    TarBuilder entry(String name, char type, byte[] content, Consumer<byte[]> change) {
        byte[] header = new byte[512];
        put(header, 0, name);
        put(header, 124, "%011o".formatted(content.length));
        put(header, 148, "        " + type);
        put(header, 257, "ustar\0" + "00");
        change.accept(header);
        int sum = 0;
        for (byte value : header) {
            sum += value & 0xff;
        }
        put(header, 148, "%06o\0".formatted(sum));
        out.writeBytes(header);
        out.writeBytes(Arrays.copyOf(content, (content.length + 511) / 512 * 512));
        return this;
    }

    /** Takes records as {@code key=value}. */
    TarBuilder pax(String... records) {
        StringBuilder text = new StringBuilder();
        for (String record : records) {
            int rest = record.getBytes(UTF_8).length + 2;
            int length = rest
                    + Integer.toString(rest + Integer.toString(rest).length()).length();
            text.append(length).append(' ').append(record).append('\n');
        }
        return entry("PaxHeader", 'x', text.toString());
    }

    byte[] finish() {
        out.writeBytes(new byte[1024]);
        return out.toByteArray();
    }

    static void put(byte[] header, int offset, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        System.arraycopy(bytes, 0, header, offset, bytes.length);
    }
}
