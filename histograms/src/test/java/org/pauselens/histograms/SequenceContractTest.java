package org.pauselens.histograms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.ServiceLoader;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;

/** What every built-in sequence promises. */
class SequenceContractTest {
    private static final String ALL = "providers";

    static List<SequenceProvider> providers() {
        return ServiceLoader.load(SequenceProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    @Provide
    Arbitrary<List<Long>> values() {
        Arbitrary<Long> anyMagnitude = Arbitraries.integers()
                .between(0, 54)
                .flatMap(bits -> Arbitraries.longs().between(0, 1L << bits));
        Arbitrary<Long> nearPowersOfTen = Arbitraries.integers()
                .between(1, 15)
                .flatMap(digits -> Arbitraries.longs().between(-2, 2).map(step -> (long) Math.pow(10, digits) + step));
        return Arbitraries.oneOf(anyMagnitude, nearPowersOfTen).list().ofMaxSize(100);
    }

    @Test
    void fourAreInstalled() {
        assertThat(providers())
                .extracting(SequenceProvider::name)
                .containsExactlyInAnyOrder("loglinear", "hdr", "binary", "exact");
    }

    @Property(seed = "1", tries = 200)
    void everyRankIsWithinTheStatedErrorAndNoneFalls(@ForAll("values") List<Long> values) {
        for (SequenceProvider provider : providers()) {
            assertMatches(filled(provider, values), values);
        }
    }

    @Property(seed = "2", tries = 200)
    void mergingEqualsAddingToOne(@ForAll("values") List<Long> first, @ForAll("values") List<Long> second)
            throws IOException {
        for (SequenceProvider provider : providers()) {
            Sequence merged = filled(provider, first);
            Sequence other = filled(provider, second);
            merged.merge(other);
            List<Long> both = Stream.concat(first.stream(), second.stream()).toList();
            assertThat(saved(merged)).isEqualTo(saved(filled(provider, both)));
            assertThat(saved(other)).isEqualTo(saved(filled(provider, second)));
        }
    }

    @Property(seed = "3", tries = 200)
    void loadsWhatItSavedAndNoMore(@ForAll("values") List<Long> values) throws IOException {
        for (SequenceProvider provider : providers()) {
            byte[] bytes = saved(filled(provider, values));
            DataInputStream in = input(Arrays.copyOf(bytes, bytes.length + 1));
            assertMatches(provider.load(in), values);
            assertThat(in.available()).isOne();
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void everySmallValueIsWithinTheStatedError(SequenceProvider provider) {
        List<Long> values = LongStream.range(0, 2_500).boxed().toList();
        assertMatches(filled(provider, values), values);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void countsRepeatsPastEveryByteBoundary(SequenceProvider provider) throws IOException {
        List<Long> values = new ArrayList<>(Collections.nCopies(256, 1_000L));
        values.addAll(Collections.nCopies(700, 3_000_000L));
        values.addAll(Collections.nCopies(255, 9_000_000_000L));
        Sequence sequence = filled(provider, values);
        sequence.merge(sequence);
        values.addAll(List.copyOf(values));
        assertMatches(provider.load(input(saved(sequence))), values);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void refusesAnyFlippedBitAndAnyCut(SequenceProvider provider) throws IOException {
        byte[] bytes = saved(filled(provider, List.of(0L, 7L, 7L, 5_700_000L, 1L << 40)));
        for (int bit = 0; bit < bytes.length * 8; bit++) {
            byte[] damaged = bytes.clone();
            damaged[bit / 8] ^= (byte) (1 << bit % 8);
            byte[] cut = Arrays.copyOf(bytes, bit / 8);
            assertThatThrownBy(() -> provider.load(input(damaged))).isInstanceOf(IOException.class);
            assertThatThrownBy(() -> provider.load(input(cut))).isInstanceOf(IOException.class);
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void refusesAnotherProvidersSequence(SequenceProvider provider) throws IOException {
        for (SequenceProvider other : providers()) {
            if (!other.name().equals(provider.name())) {
                byte[] bytes = saved(other.create());
                assertThatThrownBy(() -> provider.load(input(bytes))).isInstanceOf(IOException.class);
                assertThatThrownBy(() -> provider.create().merge(other.create()))
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageContaining(other.name());
            }
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aRefusedValueChangesNothing(SequenceProvider provider) {
        List<Long> values = List.of(0L, 1L << 61, Long.MAX_VALUE - (1L << 61));
        Sequence sequence = filled(provider, values);
        assertThatThrownBy(() -> sequence.add(-5))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("-5");
        assertThatThrownBy(() -> sequence.add(1))
                .isInstanceOf(ArithmeticException.class)
                .hasMessageContaining("sum");
        assertThatThrownBy(() -> sequence.merge(sequence)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> sequence.valueAtRank(4))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("4");
        assertMatches(sequence, values);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void anEmptyOneHasNoExtremes(SequenceProvider provider) {
        assertThatThrownBy(provider.create()::min).isInstanceOf(NoSuchElementException.class);
        assertThatThrownBy(provider.create()::max).isInstanceOf(NoSuchElementException.class);
    }

    @Test
    void logLinearGivesBackTheRoundFiguresOfLogs() {
        Sequence tenths = filled(
                new LogLinearProvider(),
                LongStream.rangeClosed(1, 999).map(n -> n * 100_000).boxed().toList());
        for (long rank = 1; rank <= 999; rank++) {
            assertThat(tenths.valueAtRank(rank)).isEqualTo(rank * 100_000);
        }
    }

    @Test
    void logLinearLoadsTheFormOfTheFirstRelease() throws IOException {
        byte[] bytes = HexFormat.of().parseHex("016c049ef8c91103f884ee0e0302ec6a01ff13019ddf03be");
        assertMatches(new LogLinearProvider().load(input(bytes)), List.of(3L, 3L, 5_700_000L, 31_163_000L));
    }

    private static void assertMatches(Sequence sequence, List<Long> values) {
        long[] sorted = values.stream().mapToLong(Long::longValue).sorted().toArray();
        assertThat(sequence.count()).isEqualTo(sorted.length);
        assertThat(sequence.sum()).isEqualTo(LongStream.of(sorted).sum());
        long previous = 0;
        for (int rank = 1; rank <= sorted.length; rank++) {
            long truth = sorted[rank - 1];
            long allowed = rank == 1 || rank == sorted.length ? 0 : (long) (truth * sequence.relativeError());
            long value = sequence.valueAtRank(rank);
            assertThat(value).isCloseTo(truth, within(allowed)).isGreaterThanOrEqualTo(previous);
            previous = value;
        }
    }

    private static Sequence filled(SequenceProvider provider, List<Long> values) {
        Sequence sequence = provider.create();
        values.forEach(sequence::add);
        return sequence;
    }

    private static byte[] saved(Sequence sequence) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        sequence.save(new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    private static DataInputStream input(byte[] bytes) {
        return new DataInputStream(new ByteArrayInputStream(bytes));
    }
}
