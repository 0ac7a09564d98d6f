package org.pauselens.histograms;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.pauselens.api.spi.Sequence;

/**
 * A sequence as bytes: a version, the initial of its provider and the count; unless that is 0, the sum, minimum and
 * maximum, then for each cell its distance from the one before and its count; last, a CRC-32 of all that. Numbers take
 * seven bits a byte, lowest first.
 */
final class SequenceCodec {
    private static final int VERSION = 1;

    private final CRC32 checksum = new CRC32();
    private byte[] bytes = new byte[32];
    private int size;
    private long cell;

    private SequenceCodec() {}

    static void write(AbstractSequence sequence, DataOutput out) throws IOException {
        SequenceCodec form = new SequenceCodec();
        form.put(VERSION);
        form.put(sequence.name().charAt(0));
        form.put(sequence.count());
        if (sequence.count() > 0) {
            form.put(sequence.sum());
            form.put(sequence.min());
            form.put(sequence.max());
            sequence.forEachCell(form::putCell);
        }
        form.checksum.update(form.bytes, 0, form.size);
        out.write(form.bytes, 0, form.size);
        out.writeInt((int) form.checksum.getValue());
    }

    /** Fills an empty sequence, and returns it. */
    static Sequence read(AbstractSequence empty, DataInput in) throws IOException {
        SequenceCodec form = new SequenceCodec();
        long version = form.take(in);
        if (version != VERSION) {
            throw new IOException("a saved sequence is damaged or from a later pauselens: its version is " + version);
        }
        check(form.take(in) == empty.name().charAt(0), "it is not of the kind " + empty.name());
        long count = form.take(in);
        if (count > 0) {
            form.takeValues(empty, count, in);
        }
        check(in.readInt() == (int) form.checksum.getValue(), "its checksum is wrong");
        return empty;
    }

    private void takeValues(AbstractSequence sequence, long count, DataInput in) throws IOException {
        long sum = take(in);
        long min = take(in);
        long max = take(in);
        check(min <= max && max <= sum && min <= sum / count && sum / count <= max, "its totals disagree");
        long lastCell = sequence.cellOf(max);
        for (long left = count; left > 0; ) {
            long step = take(in);
            long values = take(in);
            check(step <= lastCell - cell && values > 0 && values <= left, "a cell is out of range");
            cell += step;
            check(left < count || cell == sequence.cellOf(min), "its minimum is not in its first cell");
            try {
                sequence.addToCell(cell, values);
            } catch (IllegalArgumentException e) {
                throw new IOException("a saved sequence is damaged: " + e.getMessage(), e);
            }
            left -= values;
        }
        check(cell == lastCell, "its maximum is not in its last cell");
        sequence.tally(count, sum, min, max);
    }

    private void putCell(long next, long count) {
        put(next - cell);
        put(count);
        cell = next;
    }

    private void put(long number) {
        if (bytes.length - size < 10) {
            bytes = Arrays.copyOf(bytes, size * 2);
        }
        long rest = number;
        for (; rest > 0x7F; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
    }

    /** Nine bytes hold 63 bits, so the result is never negative. */
    private long take(DataInput in) throws IOException {
        long number = 0;
        for (int shift = 0; shift < Long.SIZE - 1; shift += 7) {
            int next = in.readUnsignedByte();
            checksum.update(next);
            number |= (next & 0x7FL) << shift;
            if (next <= 0x7F) {
                return number;
            }
        }
        throw new IOException("a saved sequence is damaged: a number is too long");
    }

    private static void check(boolean holds, String fault) throws IOException {
        if (!holds) {
            throw new IOException("a saved sequence is damaged: " + fault);
        }
    }
}
