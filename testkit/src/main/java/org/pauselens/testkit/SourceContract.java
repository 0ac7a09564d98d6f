package org.pauselens.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Source;

/** The contract of {@link Source}, for what it reads from bytes. Its tests throw what the source throws. */
public abstract class SourceContract extends ProviderContract<Source> {
    private static final int HEAD_BYTES = 4096;

    /** For subclasses. */
    protected SourceContract() {
        super(Source.class);
    }

    /**
     * {@return the bytes of a small input that it reads or unpacks; empty only if it reads from addresses alone}
     *
     * @throws IOException if they cannot be had
     */
    protected abstract Optional<byte[]> sample() throws IOException;

    /** It does not throw on any first bytes, and does not claim random bytes or prose as certainly its own. */
    @Test
    public void claimsNothingForeign() {
        List<byte[]> heads = new ArrayList<>(List.of("Dear reader,\nthis is a letter.\n".getBytes(UTF_8)));
        Random random = new Random(1);
        for (int length : new int[] {1, 2, 3, 7, 64, HEAD_BYTES}) {
            heads.add(new byte[length]);
            heads.add(new byte[length]);
            random.nextBytes(heads.get(heads.size() - 1));
        }
        for (byte[] head : heads) {
            Source.Recognition answer = provider().recognise(head);
            assertTrue(
                    answer == Source.Recognition.NO || answer == Source.Recognition.POSSIBLE,
                    answer + " for " + head.length + " foreign bytes");
        }
    }

    /** It recognises its sample and gets runs or inputs from it, the same each time, ending each run that it starts. */
    @Test
    public void readsItsSample() throws IOException {
        byte[] sample = requireSample();
        List<Object> first = read(sample, sample.length, false);
        assertFalse(first.isEmpty(), "it got nothing from its sample");
        assertEquals(first, read(sample, sample.length, false), "the second reading");
    }

    /** An input that is cut short is read as far as it goes or is an {@link IOException}, and nothing worse. */
    @Test
    public void survivesAnInputCutShort() throws IOException {
        byte[] sample = requireSample();
        for (int length = 1; length < sample.length; length += 1 + length / 2) {
            provider().recognise(Arrays.copyOf(sample, Math.min(length, HEAD_BYTES)));
            try {
                read(sample, length, false);
            } catch (IOException e) {
                assertNotNull(e.getMessage(), "the failure at byte " + length + " has no message");
            }
        }
    }

    /** When cancelled, it still ends its runs and closes its streams. */
    @Test
    public void tidiesUpWhenCancelled() throws IOException {
        byte[] sample = requireSample();
        read(sample, sample.length, true);
    }

    private byte[] requireSample() throws IOException {
        Optional<byte[]> sample = sample();
        assertTrue(sample.isPresent() || !provider().schemes().isEmpty(), "it has neither a sample nor a scheme");
        assumeTrue(sample.isPresent(), "it reads from addresses alone");
        return sample.orElseThrow();
    }

    private List<Object> read(byte[] sample, int length, boolean cancelled) throws IOException {
        Source.Recognition recognition =
                provider().recognise(Arrays.copyOf(sample, Math.min(sample.length, HEAD_BYTES)));
        assertNotEquals(Source.Recognition.NO, recognition, "it does not recognise its sample");
        try (StrictSourceContext host = new StrictSourceContext(cancelled)) {
            Input input = host.input(Arrays.copyOf(sample, length));
            if (recognition == Source.Recognition.CONTAINER) {
                for (Input entry : provider().unpack(input, host)) {
                    host.read(entry);
                }
            } else {
                provider().read(List.of(input), host);
            }
            return host.results();
        }
    }
}
