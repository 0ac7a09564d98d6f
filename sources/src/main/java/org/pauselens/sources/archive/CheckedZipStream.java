package org.pauselens.sources.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Checks an entry against the size and checksum in the zip's index, which {@link ZipFile} does not do. */
final class CheckedZipStream extends CheckedInputStream {
    private final ZipEntry entry;
    private long count;

    CheckedZipStream(InputStream in, ZipEntry entry) {
        super(in, new CRC32());
        this.entry = entry;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int read = super.read(target, offset, length);
        count += Math.max(read, 0);
        if (count > entry.getSize()) {
            throw new ZipException("longer than the zip's index says");
        }
        if (read < 0 && getChecksum().getValue() != entry.getCrc()) {
            throw new ZipException("wrong checksum");
        }
        return read;
    }
}
