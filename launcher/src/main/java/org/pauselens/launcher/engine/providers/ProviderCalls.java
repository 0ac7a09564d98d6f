package org.pauselens.launcher.engine.providers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.ProviderException;
import org.pauselens.launcher.plugin.service.NamedProvider;

/**
 * The one way into a provider's code. What a provider throws is recorded as its failure, and the work goes on without it.
 * A plugin's code runs with its own context class loader, and fails too if it is past the limit of {@code timed}.
 * Thread-safe.
 */
public record ProviderCalls(
        Lease lease, List<Failure> failures, @Nullable TimedCalls timed, boolean doesIo, Consumer<Failure> onFailure) {
    static final String RETURNED_NULL = "the provider returned null";

    /** A call that has a result. */
    public interface Question<T, X extends Exception> {
        T answer() throws X;
    }

    /** A call that has none. */
    public interface Action {
        void run() throws IOException;
    }

    /** For sources and sinks at work. A bad input, output or option is not their fault, and ends the reading. */
    public ProviderCalls doingIo() {
        return new ProviderCalls(lease, failures, null, true, onFailure);
    }

    /** For calls that may rightly wait. They stay on the caller's thread. */
    public ProviderCalls withoutLimit() {
        return new ProviderCalls(lease, failures, null, doesIo, onFailure);
    }

    /** For a caller that keeps the failures of its own calls too. */
    public ProviderCalls notifying(Consumer<Failure> listener) {
        return new ProviderCalls(lease, failures, timed, doesIo, listener);
    }

    /** The answer, or nothing if the provider failed. */
    public <T> Optional<T> ask(Provider provider, Question<T, IOException> question) {
        try {
            return Optional.of(answer(provider, question));
        } catch (Throwable e) {
            boolean isNotItsFault = e instanceof IOException
                    || e instanceof UncheckedIOException
                    || e instanceof OptionException
                    || e instanceof InvalidPathException;
            if (doesIo && (isNotItsFault || e instanceof Abort)) {
                throw e instanceof Abort abort ? abort : new Abort(e);
            }
            failed(provider, e);
            return Optional.empty();
        }
    }

    /** Returns whether the provider did it without failing. */
    public boolean tell(Provider provider, Action action) {
        return ask(provider, () -> {
                    action.run();
                    return true;
                })
                .isPresent();
    }

    /** The answer of a provider that the caller cannot do without. Its failure is a {@link ProviderException}. */
    public <T, X extends Exception> T demand(Provider provider, Question<T, X> question) throws X {
        try {
            return answer(provider, question);
        } catch (OptionException | ProviderException | OutOfMemoryError e) {
            throw e;
        } catch (RuntimeException | Error e) {
            throw new ProviderException(List.of(lease.failure(provider, e)), e);
        }
    }

    /** A provider's name, which it gave once before when it was loaded. */
    public static String nameOf(Provider provider) {
        return ContextLoader.isBuiltIn(provider) ? provider.name() : NamedProvider.nameInContext(provider);
    }

    /** Makes a call, and leaves what it throws to the caller. Inside another call to that provider it costs next to nothing. */
    void step(Provider provider, Runnable call) {
        answer(provider, () -> {
            call.run();
            return true;
        });
    }

    /** Whether a call changes threads, so that it pays to make many in one. */
    boolean isTimed(Provider provider) {
        return timed != null && !ContextLoader.isBuiltIn(provider);
    }

    private <T, X extends Exception> T answer(Provider provider, Question<T, X> question) throws X {
        T answer;
        if (ContextLoader.isBuiltIn(provider)) {
            answer = question.answer();
        } else if (timed != null) {
            answer = timed.call(provider, question);
        } else {
            answer = CallsUnderWay.<T, X>during(
                    provider, () -> ContextLoader.of(provider).call(question));
        }
        return Objects.requireNonNull(answer, RETURNED_NULL);
    }

    /** Records a provider's failure. Running out of memory is no one provider's fault, and ends the reading. */
    public void failed(Provider provider, Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            throw new Abort(thrown);
        }
        // A rule or source that met a broken sequence is not the one at fault.
        Failure failure =
                thrown instanceof ProviderException other && !other.failures().isEmpty()
                        ? other.failures().get(0)
                        : lease.failure(provider, thrown);
        onFailure.accept(firstLike(failure));
    }

    /** Records the failure of a plugin that came after the lease was taken. */
    public void record(Failure failure) {
        if (!lease.failures().contains(failure)) {
            firstLike(failure);
        }
    }

    /** Only a provider's first failure is kept: a rule may fail in each of a million runs, with a new message each time. */
    private Failure firstLike(Failure failure) {
        synchronized (failures) {
            for (Failure earlier : failures) {
                if (earlier.provider().equals(failure.provider())
                        && earlier.origin().equals(failure.origin())) {
                    return earlier;
                }
            }
            failures.add(failure);
            return failure;
        }
    }
}
