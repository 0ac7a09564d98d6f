package org.pauselens.sources.jfr;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The start of a chunk. Offsets count from there. */
record ChunkHeader(
        long sizeBytes,
        long checkpointOffset,
        long metadataOffset,
        long startEpochNanos,
        long durationNanos,
        long startTicks,
        long ticksPerSecond) {
    static final int BYTES = 68;

    private static final byte[] MAGIC = {'F', 'L', 'R', 0};
    private static final int STATE_OFFSET = 64;
    private static final long SECOND_NANOS = 1_000_000_000;

    static boolean beginsWithMagic(byte[] bytes) {
        return bytes.length >= MAGIC.length && Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    static ChunkHeader parse(byte[] bytes) throws DamagedChunkException {
        if (bytes.length >= MAGIC.length && !beginsWithMagic(bytes)) {
            throw new DamagedChunkException("does not begin as a chunk does");
        }
        if (bytes.length < BYTES) {
            throw new DamagedChunkException("is cut off");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).position(MAGIC.length);
        int major = in.getShort();
        int minor = in.getShort();
        if (major != 1 && major != 2) {
            throw new DamagedChunkException("is in format " + major + "." + minor + ", which the JDK cannot read"
                    + (major == 0 ? " (Oracle JDK 7 and 8 wrote it; use their GC log)" : ""));
        }
        ChunkHeader header = new ChunkHeader(
                in.getLong(), in.getLong(), in.getLong(), in.getLong(), in.getLong(), in.getLong(), in.getLong());
        // The JDK's reader would wait for such a chunk to be finished.
        if (bytes[STATE_OFFSET] != 0 || header.sizeBytes == 0 || header.metadataOffset == 0) {
            throw new DamagedChunkException(
                    "is unfinished: its JVM is still running (use jcmd PID JFR.dump) or was killed");
        }
        if (header.sizeBytes <= BYTES || header.durationNanos < 0 || header.ticksPerSecond <= 0) {
            throw new DamagedChunkException("has a damaged header");
        }
        return header;
    }

    long endEpochNanos() {
        return startEpochNanos + durationNanos;
    }

    /** {@return the wall clock when the ticks were 0} It moves from chunk to chunk if the wall clock is adjusted. */
    long originEpochNanos() {
        long fractionNanos = Math.round((double) (startTicks % ticksPerSecond) * SECOND_NANOS / ticksPerSecond);
        return startEpochNanos - startTicks / ticksPerSecond * SECOND_NANOS - fractionNanos;
    }

    /** {@return whether this chunk begins just where the other ends, as a JVM's next one does} */
    boolean adjoins(ChunkHeader previous) {
        return startEpochNanos == previous.endEpochNanos() && startTicks >= previous.startTicks;
    }

    /** {@return whether this chunk is a later one of the other's JVM} */
    boolean follows(ChunkHeader previous) {
        return adjoins(previous)
                || (ticksPerSecond == previous.ticksPerSecond
                        && startEpochNanos >= previous.endEpochNanos()
                        && Math.abs(originEpochNanos() - previous.originEpochNanos()) < SECOND_NANOS / 10);
    }
}
