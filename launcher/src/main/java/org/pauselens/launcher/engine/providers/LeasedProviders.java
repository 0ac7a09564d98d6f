package org.pauselens.launcher.engine.providers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.Source;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.summary.FailureText;

/** The providers of one reading, and which of them have failed. Thread-safe. */
public final class LeasedProviders {
    private final Lease lease;
    private final List<Failure> failures = new CopyOnWriteArrayList<>();
    private final List<Source> failedToRecognise = new CopyOnWriteArrayList<>();
    private final ProviderCalls calls;

    /** The source that is surest of an input, if any recognises it. */
    public record Recognised(Source source, Source.Recognition recognition) {}

    public LeasedProviders(Lease lease) {
        this.lease = lease;
        calls = new ProviderCalls(lease, failures, new TimedCalls(lease.callLimit()), false, failure -> {});
    }

    public ProviderCalls calls() {
        return calls;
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
            String own = ProviderCalls.nameOf(provider);
            if (own.equals(name)) {
                return Optional.of(provider);
            }
            known.add(own);
        }
        unknown(what, name, "use " + String.join(", ", known));
        return Optional.empty();
    }

    /** The first provider that claims a word, such as a scheme or an extension. One that throws is passed over. */
    public <P extends Provider> Optional<P> claiming(Class<P> service, Function<P, Set<String>> words, String word) {
        return all(service).stream()
                .filter(provider -> claims(provider, words).contains(word))
                .findFirst();
    }

    /** All the words that the providers claim, in order. */
    public <P extends Provider> Set<String> claimed(Class<P> service, Function<P, Set<String>> words) {
        Set<String> claimed = new TreeSet<>();
        all(service).forEach(provider -> claimed.addAll(claims(provider, words)));
        return claimed;
    }

    private <P extends Provider> Set<String> claims(P provider, Function<P, Set<String>> words) {
        return calls.<Set<String>>ask(provider, () -> Set.copyOf(words.apply(provider)))
                .orElse(Set.of());
    }

    /** Shows an input's first bytes to the sources. One that throws is not asked again. */
    public Optional<Recognised> recognise(List<Source> sources, byte[] head) {
        Recognised best = null;
        for (Source source : sources) {
            if (failedToRecognise.contains(source)) {
                continue;
            }
            Source.Recognition answer = calls.notifying(failure -> failedToRecognise.add(source))
                    .ask(source, () -> source.recognise(head.clone()))
                    .orElse(Source.Recognition.NO);
            if (answer.compareTo(best == null ? Source.Recognition.NO : best.recognition) > 0) {
                best = new Recognised(source, answer);
            }
        }
        return Optional.ofNullable(best);
    }

    public void unknown(String what, String name, String hint) {
        if (lease.failures().isEmpty()) {
            throw new OptionException("unknown " + what + " '" + name + "'; " + hint);
        }
        missing(what, name);
    }

    public void missing(String what, String name) {
        failures.add(new FailureText(name, "no plugin", "no working plugin provides this " + what));
    }

    public List<Failure> failures() {
        List<Failure> all = new ArrayList<>(lease.failures());
        all.addAll(failures);
        return all;
    }
}
