package org.pauselens.sources.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;

/** The source {@code archive}: gzip and zip. It also knows other containers, in order to refuse them by name. */
public final class ArchiveSource implements Source {
    /** Made by the service loader. */
    public ArchiveSource() {}

    @Override
    public String name() {
        return "archive";
    }

    @Override
    public String description() {
        return "gzip and zip files, read without unpacking them to disk";
    }

    @Override
    public Recognition recognise(byte[] head) {
        return Container.of(head) == null ? Recognition.NO : Recognition.CONTAINER;
    }

    @Override
    public List<Input> unpack(Input input, SourceContext context) throws IOException {
        try {
            Input container = input;
            byte[] head;
            if (input.isReopenable()) {
                try (InputStream in = input.open()) {
                    head = in.readNBytes(Container.HEAD_BYTES);
                }
            } else {
                PushbackInputStream in = new PushbackInputStream(input.open(), Container.HEAD_BYTES);
                context.closeAtEnd(in);
                head = in.readNBytes(Container.HEAD_BYTES);
                in.unread(head);
                container = input.withOpener(() -> in);
            }
            return unpack(container, Container.of(head), context);
        } catch (IOException e) {
            throw InputException.reading(input.name(), e);
        }
    }

    private static List<Input> unpack(Input input, @Nullable Container kind, SourceContext context) throws IOException {
        if (kind == Container.GZIP) {
            return List.of(input.derive(input.name(), () -> Gzip.open(input)));
        }
        if (kind == Container.ZIP) {
            return Zip.entries(input, context);
        }
        String refusal = kind == null
                ? input.name() + ": neither a gzip nor a zip file"
                : input.name() + ": " + kind.label() + " files are not read; unpack it first, or use gzip or zip";
        if (!input.isDiscovered()) {
            throw new InputException(refusal);
        }
        context.warn(refusal);
        return List.of();
    }
}
