package org.pauselens.launcher.engine.providers;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.launcher.plugin.ProviderException;

/**
 * A provider's sequences, which throw only a {@link ProviderException} that names it. They are asked long after the
 * reading, by formats, conditions and merges, which would otherwise take the blame.
 */
final class GuardedSequences implements SequenceProvider {
    private final String name;
    private final SequenceProvider provider;
    private final ProviderCalls calls;

    GuardedSequences(SequenceProvider provider, ProviderCalls calls) {
        this.name = ProviderCalls.nameOf(provider);
        this.provider = provider;
        this.calls = calls;
    }

    @Override
    public String name() {
        return name;
    }

    /** Does work that calls its sequences many times, without a change of threads for each. */
    void during(Runnable work) {
        try {
            calls.step(provider, work);
        } catch (TimedCalls.NoAnswer e) {
            throw new ProviderException(List.of(calls.lease().failure(provider, e)), e);
        }
    }

    private interface Change<X extends Exception> {
        void make() throws X;
    }

    @Override
    public Sequence create() {
        return ask(() -> new Guarded(provider.create()));
    }

    @Override
    public Sequence load(DataInput in) throws IOException {
        return ask(() -> new Guarded(provider.load(in)));
    }

    private <T, X extends Exception> T ask(ProviderCalls.Question<T, X> question) throws X {
        return calls.demand(provider, question);
    }

    private <X extends Exception> void tell(Change<X> change) throws X {
        ask(() -> {
            change.make();
            return change;
        });
    }

    private final class Guarded implements Sequence {
        private final Sequence own;

        Guarded(Sequence own) {
            this.own = Objects.requireNonNull(own, "the provider returned null");
        }

        @Override
        public void add(long value) {
            tell(() -> own.add(value));
        }

        @Override
        public void add(long value, long count) {
            tell(() -> own.add(value, count));
        }

        @Override
        public void merge(Sequence other) {
            tell(() -> own.merge(other instanceof Guarded guarded ? guarded.own : other));
        }

        @Override
        public void save(DataOutput out) throws IOException {
            tell(() -> own.save(out));
        }

        @Override
        public long count() {
            return ask(own::count);
        }

        @Override
        public long sum() {
            return ask(own::sum);
        }

        @Override
        public long min() {
            requireValues();
            return ask(own::min);
        }

        @Override
        public long max() {
            requireValues();
            return ask(own::max);
        }

        @Override
        public long valueAtRank(long rank) {
            if (rank < 1 || rank > count()) {
                throw new IllegalArgumentException("rank must be from 1 to " + count() + ": " + rank);
            }
            return ask(() -> own.valueAtRank(rank));
        }

        @Override
        public double relativeError() {
            return ask(own::relativeError);
        }

        /** Asking an empty sequence for a value is the caller's mistake, so the provider must not be blamed. */
        private void requireValues() {
            if (count() == 0) {
                throw new NoSuchElementException("no values");
            }
        }
    }
}
