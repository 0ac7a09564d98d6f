package org.pauselens.sources.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;

/**
 * Lists a zip's files as inputs, from the index at its end: a zip that was written as a stream has its sizes nowhere
 * else in a form that can be trusted. Names only label the inputs, so any encoding will do.
 */
final class ZipLister {
    private ZipLister() {}

    /** Throws {@link ZipException} if the index cannot be read. */
    static List<Input> entries(ArchiveFile archive, SourceContext context) throws IOException {
        ZipFile file = new ZipFile(archive.path().toFile(), ISO_8859_1);
        context.closeAtEnd(file);
        ArchiveLimits.checkEntries(archive.name(), file.size());
        long declaredBytes = 0;
        List<Input> entries = new ArrayList<>();
        for (ZipEntry entry : index(file)) {
            if (!entry.isDirectory() && !ArchiveFile.isMacAttributes(entry.getName())) {
                declaredBytes += Math.min(entry.getSize(), Long.MAX_VALUE / ArchiveLimits.ENTRIES);
                ArchiveLimits.checkExpansion(archive.name(), archive.packedBytes(), declaredBytes, false);
                String name = archive.name() + "/" + entry.getName();
                entries.add(archive.entry(
                        entry.getName(),
                        () -> new DecompressedStream(
                                name,
                                new CheckedZipStream(file.getInputStream(entry), entry),
                                entry::getCompressedSize)));
            }
        }
        return entries;
    }

    private static List<? extends ZipEntry> index(ZipFile file) throws ZipException {
        try {
            return Collections.list(file.entries());
        } catch (IllegalArgumentException e) {
            throw new ZipException("unreadable name: " + e.getMessage());
        }
    }
}
