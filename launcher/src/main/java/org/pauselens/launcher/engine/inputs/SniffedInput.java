package org.pauselens.launcher.engine.inputs;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.SourceContext;

/** An input's first bytes, and the input as it must be opened now that they have been read. */
public final class SniffedInput {
    private static final int HEAD_BYTES = 4096;

    private final byte[] head;
    private final Input input;

    private SniffedInput(byte[] head, Input input) {
        this.head = head;
        this.input = input;
    }

    public byte[] head() {
        return head;
    }

    public Input input() {
        return input;
    }

    public static SniffedInput of(Input input, SourceContext context) throws IOException {
        if (input.isReopenable() && !input.isLive()) {
            return new SniffedInput(head(input), input);
        }
        InputStream stream = input.open();
        context.closeAtEnd(stream);
        byte[] head = input.isLive() ? firstRead(stream) : head(stream);
        return new SniffedInput(head, input.withOpener(Input.of(input.name(), new Rewound(head, stream))::open));
    }

    /** The first bytes of an input that can be opened again. */
    public static byte[] head(Input input) throws IOException {
        try (InputStream stream = input.open()) {
            return head(stream);
        }
    }

    /** If the input is cut off, this is what comes before. The source will meet the cut too, and report it. */
    private static byte[] head(InputStream stream) throws IOException {
        byte[] head = new byte[HEAD_BYTES];
        int length = 0;
        try {
            for (int read = 0; read >= 0 && length < HEAD_BYTES; length += Math.max(0, read)) {
                read = stream.read(head, length, HEAD_BYTES - length);
            }
        } catch (EOFException e) {
            if (length == 0) {
                throw e;
            }
        }
        return Arrays.copyOf(head, length);
    }

    private static byte[] firstRead(InputStream stream) throws IOException {
        byte[] head = new byte[HEAD_BYTES];
        return Arrays.copyOf(head, Math.max(0, stream.read(head)));
    }

    /** The head, then the rest. PushbackInputStream would block for more after the head, and SequenceInputStream reports none available at its end. */
    private static final class Rewound extends InputStream {
        private final ByteArrayInputStream head;
        private final InputStream rest;

        Rewound(byte[] head, InputStream rest) {
            this.head = new ByteArrayInputStream(head);
            this.rest = rest;
        }

        private InputStream current() {
            return head.available() > 0 ? head : rest;
        }

        @Override
        public int read() throws IOException {
            return current().read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return current().read(buffer, offset, length);
        }

        @Override
        public int available() throws IOException {
            return current().available();
        }

        @Override
        public void close() throws IOException {
            rest.close();
        }
    }
}
