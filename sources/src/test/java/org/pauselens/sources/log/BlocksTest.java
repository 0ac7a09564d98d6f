package org.pauselens.sources.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlocksTest {
    private static final int READ = Block.READ_BYTES;

    private final ByteArrayOutputStream taken = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, READ, 31 * READ, 40 * READ, 40 * READ + 1, 100 * READ - 1})
    void givesEveryByteOnce(int length) throws IOException {
        byte[] content = content(length);
        takeAll(new ByteArrayInputStream(content));
        assertThat(taken.toByteArray()).isEqualTo(content);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, READ, 31 * READ, 40 * READ, 40 * READ + 1})
    void givesAllThatWasReadBeforeAFailure(int length) {
        byte[] content = content(length);
        IOException failure = new IOException("the disk is gone");
        InputStream broken = new InputStream() {
            @Override
            public int read() throws IOException {
                throw failure;
            }
        };
        assertThatThrownBy(() -> takeAll(new SequenceInputStream(new ByteArrayInputStream(content), broken)))
                .isSameAs(failure);
        assertThat(taken.toByteArray()).isEqualTo(content);
    }

    private void takeAll(InputStream in) throws IOException {
        try (Blocks blocks = new Blocks(in, true)) {
            for (Block block = blocks.next(true); block.length >= 0; block = blocks.next(true)) {
                taken.write(block.bytes, 0, block.length);
            }
        }
    }

    private static byte[] content(int length) {
        byte[] content = new byte[length];
        new Random(1).nextBytes(content);
        return content;
    }
}
