package com.example.zstd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;
import org.pauselens.testkit.SourceContract;

class ZstdSourceTest extends SourceContract {
    private static final String LOG = "[0.010s][info][gc] Using G1\n";
    private static final byte[] FRAME = Zstd.compress(LOG.getBytes(UTF_8));

    @Override
    protected Source provider() {
        return new ZstdSource();
    }

    @Override
    protected Optional<byte[]> sample() {
        return Optional.of(FRAME);
    }

    @Test
    void readsEveryFrameAndPassesOverSkippableOnes() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(new byte[] {0x50, 0x2A, 0x4D, 0x18, 1, 0, 0, 0, 42});
        file.write(FRAME);
        file.write(FRAME);

        assertEquals(Source.Recognition.CONTAINER, provider().recognise(file.toByteArray()));
        assertEquals(LOG + LOG, unpacked(file.toByteArray()));
    }

    @Test
    void aFileThatIsCutShortIsAnError() {
        assertThrows(IOException.class, () -> unpacked(Arrays.copyOf(FRAME, FRAME.length - 3)));
    }

    private String unpacked(byte[] file) throws IOException {
        Input compressed = Input.of("gc.log.zst", new ByteArrayInputStream(file));
        try (InputStream in = provider().unpack(compressed, null).get(0).open()) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
