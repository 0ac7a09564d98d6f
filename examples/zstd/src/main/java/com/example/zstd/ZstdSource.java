package com.example.zstd;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.SourceContext;

/** The source {@code zstd}. It only decompresses: the host offers what is inside to all sources. */
public final class ZstdSource implements Source {
    private static final int FRAME_MAGIC = 0xFD2FB528;

    /** A skippable frame, with which pzstd begins its files. The last four bits are free (RFC 8878, 3.1.2). */
    private static final int SKIPPABLE_MAGIC = 0x184D2A50;

    @Override
    public String name() {
        return "zstd";
    }

    @Override
    public String description() {
        return "files that are compressed with Zstandard";
    }

    @Override
    public Recognition recognise(byte[] head) {
        int magic = head.length < Integer.BYTES
                ? 0
                : ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN).getInt();
        return magic == FRAME_MAGIC || (magic & ~0xF) == SKIPPABLE_MAGIC ? Recognition.CONTAINER : Recognition.NO;
    }

    @Override
    public List<Input> unpack(Input container, SourceContext context) {
        return List.of(container.derive(
                container.name(), () -> new BufferedInputStream(new ZstdInputStreamNoFinalizer(container.open()))));
    }
}
