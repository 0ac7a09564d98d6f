package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;

/** The contract of {@link SequenceProvider} and {@link Sequence}. */
public abstract class SequenceProviderContract extends ProviderContract<SequenceProvider> {
    /** For subclasses. */
    protected SequenceProviderContract() {
        super(SequenceProvider.class);
    }

    /** A new sequence holds nothing, whatever was added to others, and has no extremes. */
    @Test
    public void startsEmpty() {
        of(1, 2, 3);
        Sequence empty = of();
        assertEquals(List.of(0L, 0L), List.of(empty.count(), empty.sum()), "count and sum");
        assertThrows(NoSuchElementException.class, empty::min);
        assertThrows(NoSuchElementException.class, empty::max);
        assertThrows(NoSuchElementException.class, () -> empty.quantile(0.5));
    }

    /** The count, the sum and the extremes are exact. */
    @Test
    public void keepsItsTotalsExact() {
        long[] values = values(1);
        Sequence sequence = of(values);
        Arrays.sort(values);
        assertEquals(values.length, sequence.count(), "count");
        assertEquals(Arrays.stream(values).sum(), sequence.sum(), "sum");
        assertEquals(values[0], sequence.min(), "min");
        assertEquals(values[values.length - 1], sequence.max(), "max");
    }

    /** Every rank is within the stated error and no lower than the one before; the first and last are exact. */
    @Test
    public void ranksWithinItsStatedError() {
        for (long[] values :
                List.of(values(2), new long[] {123_456_789}, new long[] {7_000_001, 7_000_002, 7_000_003})) {
            Sequence sequence = of(values);
            Arrays.sort(values);
            long before = values[0];
            for (int rank = 1; rank <= values.length; rank++) {
                long exact = values[rank - 1];
                long given = sequence.valueAtRank(rank);
                double allowed = rank == 1 || rank == values.length ? 0 : sequence.relativeError() * (double) exact;
                assertTrue(Math.abs(given - exact) <= allowed, "rank " + rank + " is " + given + ", not " + exact);
                assertTrue(given >= before, "rank " + rank + " is below the one before");
                before = given;
            }
        }
    }

    /** A negative value or a rank out of range is refused, and changes nothing. */
    @Test
    public void refusesWhatIsOutOfRange() {
        Sequence sequence = of(5, 6);
        assertThrows(IllegalArgumentException.class, () -> sequence.add(-1));
        assertThrows(IllegalArgumentException.class, () -> sequence.valueAtRank(0));
        assertThrows(IllegalArgumentException.class, () -> sequence.valueAtRank(3));
        assertEquals(figures(of(5, 6)), figures(sequence));
    }

    /** Merging gives what adding would have, and leaves the other as it was. */
    @Test
    public void mergesAsIfAdded() {
        Sequence other = of(values(4));
        Sequence merged = of();
        merged.merge(of(values(3)));
        merged.merge(other);
        merged.merge(of());
        Sequence added = of(values(3));
        Arrays.stream(values(4)).forEach(added::add);
        assertEquals(figures(added), figures(merged), "the merged sequence");
        merged.add(1);
        assertEquals(figures(of(values(4))), figures(other), "the other sequence");
    }

    /** Adding a value many times at once gives what adding it one by one would have. */
    @Test
    public void addsRepeatsAsIfOneByOne() {
        Sequence atOnce = of(40);
        atOnce.add(0, 300);
        atOnce.add(7_000_001, 2);
        atOnce.add(9_000_000, 0);
        assertThrows(IllegalArgumentException.class, () -> atOnce.add(-1, 1));
        assertThrows(IllegalArgumentException.class, () -> atOnce.add(1, -1));
        Sequence oneByOne = of(40, 7_000_001, 7_000_001);
        LongStream.range(0, 300).forEach(each -> oneByOne.add(0));
        assertEquals(figures(oneByOne), figures(atOnce));
    }

    /** It refuses to merge another provider's sequence. */
    @Test
    public void refusesToMergeAStranger() {
        Sequence stranger = (Sequence) Proxy.newProxyInstance(
                Sequence.class.getClassLoader(), new Class<?>[] {Sequence.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("toString")) {
                        return "another provider's sequence";
                    }
                    throw new AssertionError("called " + method.getName() + " on another provider's sequence");
                });
        assertThrows(IllegalArgumentException.class, () -> of(1).merge(stranger));
    }

    /**
     * It loads what it saved, reads no byte beyond that, and can go on growing.
     *
     * @throws IOException if it cannot
     */
    @Test
    public void loadsWhatItSaved() throws IOException {
        for (Sequence sequence : List.of(of(), of(values(5)))) {
            byte[] saved = saved(sequence);
            InputStream in = new ByteArrayInputStream(Arrays.copyOf(saved, saved.length + 9));
            Sequence loaded = provider().load(new DataInputStream(in));
            assertEquals(9, in.available(), "bytes left for what follows");
            assertEquals(figures(sequence), figures(loaded));
            sequence.add(42);
            loaded.add(42);
            assertEquals(figures(sequence), figures(loaded), "after a further value");
        }
    }

    /**
     * Saved bytes that are cut short are an {@link IOException}.
     *
     * @throws IOException if it cannot save
     */
    @Test
    public void refusesBytesCutShort() throws IOException {
        byte[] saved = saved(of(3, 5_000, 70_000_000));
        for (int length = 0; length < saved.length; length++) {
            DataInput cut = new DataInputStream(new ByteArrayInputStream(saved, 0, length));
            assertThrows(IOException.class, () -> provider().load(cut), "cut at byte " + length);
        }
    }

    private Sequence of(long... values) {
        Sequence sequence = provider().create();
        Arrays.stream(values).forEach(sequence::add);
        return sequence;
    }

    /** From 0 to hours in nanoseconds, even in the logarithm, so that the small ones repeat. */
    private static long[] values(long seed) {
        return new Random(seed)
                .doubles(600)
                .mapToLong(share -> (long) Math.pow(10, 13 * share) - 1)
                .toArray();
    }

    private static List<Long> figures(Sequence sequence) {
        List<Long> figures = new ArrayList<>(List.of(sequence.count(), sequence.sum()));
        LongStream.rangeClosed(1, sequence.count()).map(sequence::valueAtRank).forEach(figures::add);
        return figures;
    }

    private static byte[] saved(Sequence sequence) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        sequence.save(new DataOutputStream(bytes));
        return bytes.toByteArray();
    }
}
