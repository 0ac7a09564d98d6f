package org.pauselens.serializers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Tells a recording that {@link JfrWriter} wrote from a JVM's, by the way in which each chunk's metadata begins. */
final class WrittenRecording {
    private static final int SIZE_OFFSET = 8;
    private static final int METADATA_OFFSET = 24;
    private static final int LOOKED_AT_BYTES = 48;
    private static final String NUMBER = "[\\x80-\\xff]*[\\x00-\\x7f]";

    /** What {@link MetadataRecord#toRecord} puts first: size, type 0, time 0, duration 0, id 1, and a table of strings. */
    private static final Pattern METADATA_START =
            Pattern.compile(NUMBER + "\\x00{3}\\x01" + NUMBER + "\\x03\\x04root\\x03\\x08metadata");

    private WrittenRecording() {}

    static boolean isOne(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            long start = 0;
            do {
                ByteBuffer header = read(channel, start);
                long sizeBytes = header.getLong(SIZE_OFFSET);
                long metadata = header.getLong(METADATA_OFFSET);
                if (header.getInt(0) != ChunkWriter.MAGIC
                        || metadata <= 0
                        || metadata >= sizeBytes
                        || sizeBytes > channel.size() - start
                        || !METADATA_START
                                .matcher(new String(
                                        read(channel, start + metadata).array(), ISO_8859_1))
                                .lookingAt()) {
                    return false;
                }
                start += sizeBytes;
            } while (start < channel.size());
            return true;
        }
    }

    /** Bytes past the end of the file are 0. */
    private static ByteBuffer read(FileChannel channel, long position) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(LOOKED_AT_BYTES);
        channel.read(bytes, position);
        return bytes;
    }
}
