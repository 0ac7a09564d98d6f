package org.pauselens.launcher.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Source;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.ProviderException;
import org.pauselens.summary.FailureText;

/** The providers of one reading, and which of them have failed. Thread-safe. */
public final class Providers {
    private final Lease lease;
    private final List<Failure> failures;
    private final List<Source> failedToRecognise = new CopyOnWriteArrayList<>();

    public Providers(Lease lease) {
        this.lease = lease;
        this.failures = new CopyOnWriteArrayList<>();
    }

    public <P extends Provider> List<P> all(Class<P> service) {
        return lease.providers(service);
    }

    /**
     * The provider that the user named. If there is none, that is the user's mistake, unless a plugin failed to load:
     * then it is one more failure, and the work goes on without.
     */
    public <P extends Provider> Optional<P> named(Class<P> service, String what, String name) {
        List<String> known = new ArrayList<>();
        for (P provider : all(service)) {
            if (provider.name().equals(name)) {
                return Optional.of(provider);
            }
            known.add(provider.name());
        }
        unknown(what, name, "use " + String.join(", ", known));
        return Optional.empty();
    }

    /** The first provider that claims a word, such as a scheme or an extension. One that throws is passed over. */
    public <P extends Provider> Optional<P> claiming(Class<P> service, Function<P, Set<String>> words, String word) {
        for (P provider : all(service)) {
            if (claims(provider, words).contains(word)) {
                return Optional.of(provider);
            }
        }
        return Optional.empty();
    }

    /** All the words that the providers claim, in order. */
    public <P extends Provider> Set<String> claimed(Class<P> service, Function<P, Set<String>> words) {
        Set<String> claimed = new TreeSet<>();
        all(service).forEach(provider -> claimed.addAll(claims(provider, words)));
        return claimed;
    }

    private <P extends Provider> Set<String> claims(P provider, Function<P, Set<String>> words) {
        try {
            return Set.copyOf(words.apply(provider));
        } catch (Throwable e) {
            failed(provider, e);
            return Set.of();
        }
    }

    /** A source's answer to an input's first bytes. One that throws is not asked again. */
    Source.Recognition recognition(Source source, byte[] head) {
        if (failedToRecognise.contains(source)) {
            return Source.Recognition.NO;
        }
        try {
            return Objects.requireNonNull(source.recognise(head.clone()), "recognise returned null");
        } catch (Throwable e) {
            failed(source, e);
            failedToRecognise.add(source);
            return Source.Recognition.NO;
        }
    }

    /** A question to a provider about a file. */
    interface Question {
        boolean answer() throws IOException;
    }

    /** The provider's answer, or no if it fails. */
    boolean ask(Provider provider, Question question) throws IOException {
        try {
            return question.answer();
        } catch (InvalidPathException e) {
            throw e;
        } catch (RuntimeException | Error e) {
            failed(provider, e);
            return false;
        }
    }

    void unknown(String what, String name, String hint) {
        if (lease.failures().isEmpty()) {
            throw new OptionException("unknown " + what + " '" + name + "'; " + hint);
        }
        missing(what, name);
    }

    void missing(String what, String name) {
        failures.add(new FailureText(name, "no plugin", "no working plugin provides this " + what));
    }

    /** Records what a provider threw as its own failure, unless the SPI says that it ends the work. */
    public void blame(Provider provider, Throwable thrown) {
        if (thrown instanceof Abort abort) {
            throw abort;
        }
        if (thrown instanceof IOException
                || thrown instanceof UncheckedIOException
                || thrown instanceof OptionException) {
            throw new Abort(thrown);
        }
        failed(provider, thrown);
    }

    /** Records a provider's failure, whatever it threw. A full heap is no one's in particular. */
    Failure failed(Provider provider, Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            throw new Abort(thrown);
        }
        // A rule or source that met a broken sequence is not the one at fault.
        if (thrown instanceof ProviderException other && !other.failures().isEmpty()) {
            return add(other.failures().get(0));
        }
        return add(lease.failure(provider, thrown));
    }

    /** The provider, with its name on whatever its sequences throw. */
    SequenceProvider guarded(SequenceProvider provider) {
        return new GuardedSequences(provider, lease);
    }

    private synchronized Failure add(Failure failure) {
        // A rule may fail in each of a million runs, with a new message each time.
        for (Failure earlier : failures) {
            if (earlier.provider().equals(failure.provider())
                    && earlier.origin().equals(failure.origin())) {
                return earlier;
            }
        }
        failures.add(failure);
        return failure;
    }

    public List<Failure> failures() {
        List<Failure> all = new ArrayList<>(lease.failures());
        all.addAll(failures);
        return all;
    }
}
