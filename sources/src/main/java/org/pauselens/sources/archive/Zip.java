package org.pauselens.sources.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SourceContext;

/** Lists a zip's files as inputs. Names only label them, so any name is safe and any encoding will do. */
final class Zip {
    private Zip() {}

    static List<Input> entries(Input zip, SourceContext context) throws IOException {
        List<Input> entries;
        try {
            if (!zip.isReopenable()) {
                entries = streamed(inMemory(zip));
            } else if (zip.path().isPresent() && zip.path().get().getFileSystem() == FileSystems.getDefault()) {
                entries = indexed(zip.name(), zip.path().get(), context);
            } else {
                entries = streamed(zip);
            }
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new InputException(
                    zip.name() + ": the zip is cut off, damaged or encrypted (" + e.getMessage() + ")", e);
        }
        if (entries.isEmpty()) {
            String refusal = zip.name() + ": the zip holds no files";
            if (!zip.isDiscovered()) {
                throw new InputException(refusal);
            }
            context.warn(refusal);
        }
        entries.sort(Comparator.comparing(Input::name));
        return entries;
    }

    private static List<Input> indexed(String zipName, Path path, SourceContext context) throws IOException {
        ZipFile file = new ZipFile(path.toFile(), ISO_8859_1);
        context.closeAtEnd(file);
        ArchiveLimits.checkEntries(zipName, file.size(), ArchiveLimits.ENTRIES);
        long zipBytes = Files.size(path);
        long declaredBytes = 0;
        List<Input> entries = new ArrayList<>();
        for (ZipEntry entry : Collections.list(file.entries())) {
            if (isContent(entry)) {
                declaredBytes += Math.min(entry.getSize(), Long.MAX_VALUE / ArchiveLimits.ENTRIES);
                ArchiveLimits.checkExpansion(zipName, zipBytes, declaredBytes, false);
                String name = zipName + "/" + entry.getName();
                Input.Opener opener = () -> new ExpandedStream(
                        name, new CheckedEntry(file.getInputStream(entry), entry), entry::getCompressedSize);
                entries.add(Input.of(name, opener).asDiscovered());
            }
        }
        return entries;
    }

    private static Input inMemory(Input zip) throws IOException {
        try (InputStream in = zip.open()) {
            byte[] bytes = in.readNBytes(ArchiveLimits.PIPED_ZIP_BYTES);
            if (in.read() >= 0) {
                throw new InputException(zip.name() + ": a zip on a pipe may have at most "
                        + (ArchiveLimits.PIPED_ZIP_BYTES >> 20) + " MB; save it and name the file");
            }
            return Input.of(zip.name(), () -> new ByteArrayInputStream(bytes));
        }
    }

    private static List<Input> streamed(Input zip) throws IOException {
        List<Input> entries = new ArrayList<>();
        try (PackedStream packed = new PackedStream(zip.open());
                ZipInputStream in = new ZipInputStream(packed, ISO_8859_1)) {
            InputStream content = new ExpandedStream(zip.name(), in, packed::count);
            int count = 0;
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                int position = ++count;
                ArchiveLimits.checkEntries(zip.name(), count, ArchiveLimits.STREAMED_ENTRIES);
                content.transferTo(OutputStream.nullOutputStream());
                if (isContent(entry)) {
                    String name = zip.name() + "/" + entry.getName();
                    entries.add(
                            Input.of(name, () -> openAt(zip, position, name)).asDiscovered());
                }
            }
        }
        return entries;
    }

    private static InputStream openAt(Input zip, int position, String name) throws IOException {
        PackedStream packed = new PackedStream(new BufferedInputStream(zip.open()));
        ZipInputStream in = new ZipInputStream(packed, ISO_8859_1);
        try {
            for (int i = 0; i < position; i++) {
                in.getNextEntry();
            }
            return new ExpandedStream(name, in, packed::count);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    /** The Finder adds a file of attributes for each real one. */
    private static boolean isContent(ZipEntry entry) {
        return !entry.isDirectory() && !entry.getName().startsWith("__MACOSX/");
    }
}
