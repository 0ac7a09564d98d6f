package org.pauselens.sources.log.lines;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A text's bytes as UTF-8, in which all that HotSpot writes is ASCII. */
final class Utf8Stream extends InputStream {
    private final Reader reader;
    private final char[] characters = new char[8192];
    private ByteBuffer encoded = ByteBuffer.allocate(0);

    private Utf8Stream(Reader reader) {
        this.reader = reader;
    }

    /** The text without its byte-order mark, and recoded if that mark says UTF-16. */
    static InputStream of(InputStream raw) throws IOException {
        PushbackInputStream in = new PushbackInputStream(raw, 3);
        byte[] head = in.readNBytes(3);
        String mark = new String(head, ISO_8859_1);
        if (!mark.equals("\u00ef\u00bb\u00bf")) {
            in.unread(head);
        }
        return mark.startsWith("\u00ff\u00fe") || mark.startsWith("\u00fe\u00ff")
                ? new Utf8Stream(new InputStreamReader(in, StandardCharsets.UTF_16))
                : in;
    }

    @Override
    public int read() throws IOException {
        return fill() ? encoded.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, encoded.remaining());
        encoded.get(target, offset, count);
        return count;
    }

    private boolean fill() throws IOException {
        if (!encoded.hasRemaining()) {
            encoded = ByteBuffer.wrap(new String(characters, 0, Math.max(0, reader.read(characters))).getBytes(UTF_8));
        }
        return encoded.hasRemaining();
    }

    @Override
    public int available() throws IOException {
        return encoded.hasRemaining() || reader.ready() ? 1 : 0;
    }
}
