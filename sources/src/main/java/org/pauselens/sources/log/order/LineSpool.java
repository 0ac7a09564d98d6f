package org.pauselens.sources.log.order;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.function.BooleanSupplier;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.LineFeed;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.scratch.ScratchBytes;
import org.pauselens.sources.scratch.ScratchSpace;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;

/** Lines in scratch space. They are added, and can then be read any number of times. */
final class LineSpool implements LineFeed {
    private static final int TERMINATED = 1;
    private static final int FOLLOWS_TEXT = 2;
    private static final int REST_OF_MESSAGE = 4;
    private static final int UNIFIED = 8;
    private static final int LEGACY = 16;
    private static final int RECEIVED = 32;
    private static final int DATED = 64;

    private final String inputName;
    private final BooleanSupplier isCancelled;
    private final ScratchBytes bytes;
    private final DataOutputStream out;
    private long lines;

    LineSpool(String inputName, ScratchSpace space, BooleanSupplier isCancelled) {
        this.inputName = inputName;
        this.isCancelled = isCancelled;
        bytes = new ScratchBytes(space);
        out = new DataOutputStream(bytes);
    }

    /** Adds a line, with two numbers to sort it by. Its writer is not kept. */
    void add(Line line, long key, long secondKey) throws IOException {
        Timestamp received = line.wrapperTime();
        OffsetDateTime date = received == null ? null : received.dateTime().orElse(null);
        out.writeByte((line.terminated() ? TERMINATED : 0)
                | (line.followsText() ? FOLLOWS_TEXT : 0)
                | (line.isRestOfMessage() ? REST_OF_MESSAGE : 0)
                | (line.format() == LogFormat.UNIFIED ? UNIFIED : line.format() == LogFormat.LEGACY ? LEGACY : 0)
                | (received == null ? 0 : date == null ? RECEIVED : RECEIVED | DATED));
        out.writeLong(key);
        out.writeLong(secondKey);
        out.writeLong(line.number());
        out.writeLong(received == null ? 0 : received.nanos());
        out.writeInt(date == null ? 0 : date.getOffset().getTotalSeconds());
        out.writeInt(line.length());
        out.write(line.bytes(), line.start(), line.length());
        lines++;
    }

    /** Ends the adding, and frees the memory that it took. */
    LineSpool finish() throws IOException {
        bytes.close();
        return this;
    }

    @Override
    public void feed(LineSink sink) throws IOException {
        Reader reader = new Reader();
        while (!sink.isSatisfied() && reader.advance()) {
            sink.accept(reader.line);
        }
        sink.end();
    }

    /** Goes through the lines once. */
    final class Reader {
        final Line line = new Line().inputName(inputName);
        long key;
        long secondKey;
        private final DataInputStream in = new DataInputStream(bytes.open());
        private byte[] text = {};
        private long linesLeft = lines;

        /** Moves to the next line, if there is one and the reading has not been cancelled. */
        boolean advance() throws IOException {
            if (linesLeft == 0 || isCancelled.getAsBoolean()) {
                return false;
            }
            linesLeft--;
            int flags = in.readByte();
            key = in.readLong();
            secondKey = in.readLong();
            long number = in.readLong();
            long nanos = in.readLong();
            ZoneOffset offset = ZoneOffset.ofTotalSeconds(in.readInt());
            int length = in.readInt();
            text = length > text.length ? new byte[length] : text;
            in.readFully(text, 0, length);
            line.set(text, 0, length, number)
                    .terminated((flags & TERMINATED) != 0)
                    .followsText((flags & FOLLOWS_TEXT) != 0)
                    .restOfMessage((flags & REST_OF_MESSAGE) != 0)
                    .format(
                            (flags & UNIFIED) != 0
                                    ? LogFormat.UNIFIED
                                    : (flags & LEGACY) != 0 ? LogFormat.LEGACY : null);
            if ((flags & RECEIVED) != 0) {
                line.wrapperTime((flags & DATED) != 0 ? Timestamp.ofEpoch(nanos, offset) : Timestamp.ofTicks(nanos));
            }
            return true;
        }
    }
}
