package org.pauselens.summary.events;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/**
 * The rows of one track, at about 30 bytes each: a mask of the cells that differ from the row before, and those
 * differences, all as varints. Rows are only ever appended, so a {@link #copy} can share the bytes.
 */
final class PackedRows {
    private static final int MOST_ROW_BYTES = 10 * (EventRow.COLUMNS + 1);

    /** A slot is 2 to this power nanoseconds wide; 0 if the rows were never thinned. */
    private final int slotBits;

    private final long[] last = new long[EventRow.COLUMNS];
    private byte[] bytes;
    private int length;
    private int size;

    PackedRows() {
        this(0, new byte[0], 0, 0);
    }

    private PackedRows(int slotBits, byte[] bytes, int length, int size) {
        this.slotBits = slotBits;
        this.bytes = bytes;
        this.length = length;
        this.size = size;
    }

    int size() {
        return size;
    }

    long slotNanos() {
        return slotBits == 0 ? 0 : 1L << slotBits;
    }

    void add(long[] row) {
        if (length + MOST_ROW_BYTES > bytes.length) {
            bytes = Arrays.copyOf(bytes, length + length / 2 + 4 * MOST_ROW_BYTES);
        }
        long mask = 0;
        for (int column = 0; column < row.length; column++) {
            mask |= row[column] == last[column] ? 0 : 1L << column;
        }
        put(mask);
        for (; mask != 0; mask &= mask - 1) {
            int column = Long.numberOfTrailingZeros(mask);
            long step = row[column] - last[column];
            put((step << 1) ^ (step >> 63));
            last[column] = row[column];
        }
        size++;
    }

    private void put(long value) {
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes[length++] = (byte) (rest | 0x80);
        }
        bytes[length++] = (byte) rest;
    }

    /** The rows so far, each in an array of its own. */
    Stream<long[]> rows() {
        RowReader reader = new RowReader(bytes);
        return IntStream.range(0, size).mapToObj(unused -> reader.next().clone());
    }

    /** The rows so far, to read only. Once a track has slots, its latest rows get them too. */
    PackedRows copy() {
        return slotBits == 0 ? new PackedRows(0, bytes, length, size) : inSlotsOf(slotBits);
    }

    /** These rows, in the narrowest slots that leave at most so many. */
    PackedRows thinnedTo(int mostRows) {
        if (size <= mostRows) {
            return this;
        }
        // Two neighbours share a slot if their starts differ only in the bits below its width.
        int[] pairsByDifferingBits = new int[Long.SIZE + 1];
        RowReader reader = new RowReader(bytes);
        long previous = reader.next()[EventRow.START];
        for (int i = 1; i < size; i++) {
            long start = reader.next()[EventRow.START];
            pairsByDifferingBits[Long.SIZE - Long.numberOfLeadingZeros(start ^ previous)]++;
            previous = start;
        }
        int bits = 0;
        int left = size - pairsByDifferingBits[0];
        while (bits < Math.max(1, slotBits) || (left > mostRows && bits < Long.SIZE - 2)) {
            left -= pairsByDifferingBits[++bits];
        }
        return inSlotsOf(bits);
    }

    private PackedRows inSlotsOf(int bits) {
        PackedRows thinned = new PackedRows(bits, new byte[0], 0, 0);
        RowReader reader = new RowReader(bytes);
        long[] longest = reader.next().clone();
        for (int i = 1; i < size; i++) {
            long[] row = reader.next();
            if (row[EventRow.START] >> bits == longest[EventRow.START] >> bits) {
                join(longest, row);
            } else {
                thinned.add(longest);
                System.arraycopy(row, 0, longest, 0, row.length);
            }
        }
        thinned.add(longest);
        return thinned;
    }

    private static void join(long[] longest, long[] row) {
        long count = longest[EventRow.COUNT] + row[EventRow.COUNT];
        long othersNanos = longest[EventRow.OTHERS_NANOS]
                + row[EventRow.OTHERS_NANOS]
                + Math.min(longest[EventRow.DURATION], row[EventRow.DURATION]);
        long firstNanos = Math.min(EventRow.firstNanos(longest), EventRow.firstNanos(row));
        long endNanos = Math.max(EventRow.endNanos(longest), EventRow.endNanos(row));
        if (row[EventRow.DURATION] > longest[EventRow.DURATION]) {
            System.arraycopy(row, 0, longest, 0, row.length);
        }
        longest[EventRow.COUNT] = count;
        longest[EventRow.OTHERS_NANOS] = othersNanos;
        longest[EventRow.SLOT_LEAD] = longest[EventRow.START] - firstNanos;
        longest[EventRow.SLOT_TRAIL] = endNanos - longest[EventRow.START] - longest[EventRow.DURATION];
    }

    void write(Encoder out) throws IOException {
        out.numbers(slotBits, size);
        out.bytes(Arrays.copyOf(bytes, length));
    }

    static PackedRows read(Decoder in) throws IOException {
        int slotBits = in.integer();
        int size = in.integer();
        byte[] bytes = in.bytes();
        return new PackedRows(slotBits, bytes, bytes.length, size);
    }

    private static final class RowReader {
        private final byte[] bytes;
        private final long[] row = new long[EventRow.COLUMNS];
        private int position;

        RowReader(byte[] bytes) {
            this.bytes = bytes;
        }

        /** The next row, in the array of the one before. */
        long[] next() {
            for (long mask = take(); mask != 0; mask &= mask - 1) {
                long zigzag = take();
                row[Long.numberOfTrailingZeros(mask)] += (zigzag >>> 1) ^ -(zigzag & 1);
            }
            return row;
        }

        private long take() {
            long value = 0;
            for (int shift = 0; ; shift += 7) {
                byte next = bytes[position++];
                value |= (long) (next & 0x7F) << shift;
                if (next >= 0) {
                    return value;
                }
            }
        }
    }
}
