package org.pauselens.summary.merge;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.summary.Summary;
import org.pauselens.summary.SummaryCodec;

/** Holds summaries until they are needed: the first few in memory, and the others in a private temporary file. */
final class SummarySpool implements Closeable {
    /** A summary that was put aside. One from the file lacks its history. */
    interface Stored {
        Summary load() throws IOException;
    }

    private int roomInMemory;
    private @Nullable RandomAccessFile file;

    SummarySpool(int roomInMemory) {
        this.roomInMemory = roomInMemory;
    }

    Stored store(Summary summary) throws IOException {
        if (roomInMemory > 0) {
            roomInMemory--;
            return () -> summary;
        }
        byte[] packed = SummaryCodec.pack(summary.withoutHistory());
        RandomAccessFile spool = file();
        long offset = spool.length();
        int length = packed.length;
        spool.seek(offset);
        spool.write(packed);
        SequenceProvider sequences = summary.sequences();
        return () -> {
            byte[] bytes = new byte[length];
            spool.seek(offset);
            spool.readFully(bytes);
            return SummaryCodec.unpack(bytes, sequences);
        };
    }

    private RandomAccessFile file() throws IOException {
        if (file == null) {
            File path = Files.createTempFile("pauselens-", ".merge").toFile();
            file = new RandomAccessFile(path, "rw");
            // Without a name, it goes when the process does, however that ends. Windows deletes no open file.
            if (!path.delete()) {
                path.deleteOnExit();
            }
        }
        return file;
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
