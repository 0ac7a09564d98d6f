package org.pauselens.sources.archive;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Comparator;
import java.util.List;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;

/** The source {@code archive}: gzip, zip and tar. It also knows other containers, in order to refuse them by name. */
public final class ArchiveSource implements Source {
    /** Made by the service loader. */
    public ArchiveSource() {}

    @Override
    public String name() {
        return "archive";
    }

    @Override
    public String description() {
        return "gzip, zip and tar files, also inside each other and on a pipe";
    }

    @Override
    public Recognition recognise(byte[] head) {
        ArchiveType kind = ArchiveType.of(head);
        if (kind == null) {
            return Recognition.NO;
        }
        // A container that is only refused here is claimed less surely, so that a plugin that unpacks it wins.
        return kind.isCompressed() || kind == ArchiveType.TAR ? Recognition.CONTAINER : Recognition.CERTAIN;
    }

    /** Refuses the containers that no source unpacks. */
    @Override
    public void read(List<Input> inputs, SourceContext context) throws IOException {
        for (Input input : inputs) {
            for (Input content : unpack(input, context)) {
                context.read(content);
            }
        }
    }

    @Override
    public List<Input> unpack(Input input, SourceContext context) throws IOException {
        try {
            Input container = input;
            byte[] head;
            if (input.isReopenable()) {
                try (InputStream in = input.open()) {
                    head = in.readNBytes(ArchiveType.HEAD_BYTES);
                }
            } else {
                PushbackInputStream in = new PushbackInputStream(input.open(), ArchiveType.HEAD_BYTES);
                context.closeAtEnd(in);
                head = in.readNBytes(ArchiveType.HEAD_BYTES);
                in.unread(head);
                container = input.withOpener(() -> in);
            }
            return unpack(container, ArchiveType.of(head), context);
        } catch (IOException e) {
            throw InputException.reading(input.name(), e);
        }
    }

    private static List<Input> unpack(Input input, @Nullable ArchiveType kind, SourceContext context)
            throws IOException {
        if (kind == null) {
            return refuse(input, "not a gzip, zip or tar file", context);
        }
        return switch (kind) {
            case GZIP -> unpackGzip(input, context);
            case ZIP, TAR -> list(input, kind, context);
            case ZSTANDARD ->
                refuse(
                        input,
                        "Zstandard files are read only with the plugin zstd-source from the examples;"
                                + " add it with --plugins, or unpack the file first",
                        context);
            default ->
                refuse(input, kind.label() + " files are not read; unpack it first, or use gzip or zip", context);
        };
    }

    /** A tar.gz is opened in one step, so that the limits can compare its entries' sizes with the compressed size. */
    private static List<Input> unpackGzip(Input gzip, SourceContext context) throws IOException {
        Input content;
        boolean isTar;
        if (gzip.isReopenable() || gzip.isLive()) {
            content = gzip.derive(gzip.name(), () -> GzipOpener.open(gzip));
            isTar = !gzip.isLive() && GzipOpener.holdsTar(gzip);
        } else {
            DecompressedStream once = GzipOpener.open(gzip);
            content = gzip.derive(gzip.name(), () -> once);
            isTar = once.peekContainer() == ArchiveType.TAR;
        }
        return isTar ? list(content, ArchiveType.TAR, context) : List.of(content);
    }

    private static List<Input> list(Input archive, ArchiveType kind, SourceContext context) throws IOException {
        ArchiveFile file = ArchiveFile.of(archive, context);
        if (context.isCancelled()) {
            return List.of();
        }
        List<Input> entries;
        try {
            entries = kind == ArchiveType.TAR ? TarLister.entries(file, context) : ZipLister.entries(file, context);
        } catch (ZipException | EOFException e) {
            return refuse(
                    archive,
                    "the " + kind.label() + " is cut off, damaged or encrypted (" + e.getMessage() + ")",
                    context);
        }
        if (entries.isEmpty() && !context.isCancelled()) {
            String message = archive.name() + ": the " + kind.label() + " holds no files";
            if (!archive.isDiscovered()) {
                throw new InputException(message);
            }
            context.warn(message);
        }
        return entries.stream().sorted(Comparator.comparing(Input::name)).toList();
    }

    /** Throws, unless the archive was only found among other files. Then it warns, as it may have held a log. */
    private static List<Input> refuse(Input archive, String reason, SourceContext context) throws InputException {
        String message = archive.name() + ": " + reason;
        if (!archive.isDiscovered()) {
            throw new InputException(message);
        }
        context.warnIncomplete(message);
        return List.of();
    }
}
