package org.pauselens.openj9.xml;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.function.BooleanSupplier;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SourceContext;

/** Reads an input line by line, since each tag is on one line, and passes its tags on. */
public final class TagReader {
    /** No tag is nearly so long. The rest of a longer line is passed over. */
    private static final int LONGEST_LINE = 1 << 16;

    private static final int BUFFER_CHARS = 1 << 13;

    private final TagBatch batch;
    private final TagFinder finder;
    private final StringBuilder line = new StringBuilder();
    private long lineNumber = 1;
    private boolean followsReturn;

    private TagReader(TagSink sink) {
        batch = new TagBatch(sink);
        finder = new TagFinder(batch);
    }

    /** Reads until the input ends or the reading is cancelled. Returns false if a compressed input is cut off. */
    public static boolean read(Input input, SourceContext context, TagSink sink) throws IOException {
        TagReader reader = new TagReader(sink);
        boolean isWhole = true;
        try (PushbackInputStream bytes = new PushbackInputStream(input.open(), 2)) {
            byte[] mark = bytes.readNBytes(2);
            bytes.unread(mark);
            // A stream ends by itself when it is cancelled, and what it has brought cannot be had again.
            reader.readLines(
                    new InputStreamReader(bytes, LogHead.charsetOf(mark)),
                    () -> !input.isLive() && context.isCancelled());
        } catch (EOFException e) {
            isWhole = false;
        } catch (IOException e) {
            throw InputException.reading(input.name(), e);
        }
        if (!context.isCancelled()) {
            reader.endLine();
        }
        reader.batch.flush();
        return isWhole;
    }

    private void readLines(Reader text, BooleanSupplier isCancelled) throws IOException {
        char[] buffer = new char[BUFFER_CHARS];
        for (int count = text.read(buffer); count >= 0; count = isCancelled.getAsBoolean() ? -1 : text.read(buffer)) {
            for (int i = 0; i < count; i++) {
                take(buffer[i]);
            }
            // The next read may wait for a JVM to write more.
            batch.flush();
        }
    }

    private void take(char letter) throws InputException {
        if (letter == '\r' || (letter == '\n' && !followsReturn)) {
            endLine();
        } else if (letter != '\n' && letter != 0 && line.length() < LONGEST_LINE) {
            line.append(letter);
        }
        followsReturn = letter == '\r';
    }

    private void endLine() throws InputException {
        finder.read(line.toString(), lineNumber++);
        line.setLength(0);
    }
}
