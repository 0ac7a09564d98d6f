package org.pauselens.launcher.engine.providers;

import java.util.List;
import java.util.function.Consumer;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SequenceProvider;

/**
 * The sequence that the user chose and, unless that is the default one, the default as a spare. Both summarise every run,
 * since a stream cannot be read again once the chosen one has thrown. Thread-safe.
 */
public final class SequenceChoice {
    private final LeasedProviders providers;
    private final SequenceProvider standard;
    private volatile List<SequenceProvider> working;

    public SequenceChoice(String name, String defaultName, LeasedProviders providers) {
        this.providers = providers;
        standard =
                providers.named(SequenceProvider.class, "sequence", defaultName).orElseThrow();
        SequenceProvider chosen =
                providers.named(SequenceProvider.class, "sequence", name).orElse(standard);
        working = chosen.equals(standard) ? List.of(standard) : List.of(guarded(chosen), standard);
    }

    /** Nothing can stand in for the default, so a guard would be of no use there. */
    private SequenceProvider guarded(SequenceProvider provider) {
        return provider.equals(standard) ? provider : new GuardedSequences(provider, providers.calls());
    }

    /** Every provider that a saved summary may name. */
    public List<SequenceProvider> installed() {
        return providers.all(SequenceProvider.class).stream().map(this::guarded).toList();
    }

    /** The provider whose summaries count. */
    public SequenceProvider current() {
        return working.get(0);
    }

    /** Does some work on a run with the current provider and with the spare. If the first fails, the spare takes over. */
    public void forEach(String runName, Consumer<SequenceProvider> work) {
        for (SequenceProvider provider : working) {
            try {
                if (provider instanceof GuardedSequences guarded) {
                    guarded.during(() -> work.accept(provider));
                } else {
                    work.accept(provider);
                }
            } catch (Abort e) {
                throw e;
            } catch (Throwable e) {
                failed(provider, runName, e);
            }
        }
    }

    public void failed(SequenceProvider provider, String runName, Throwable thrown) {
        if (!provider.equals(standard)) {
            providers.calls().failed(provider, thrown);
            working = List.of(standard);
        } else if (thrown instanceof ArithmeticException) {
            throw new Abort(new InputException(runName + ": its times or sizes are too large to add up", thrown));
        } else {
            throw new Abort(thrown);
        }
    }
}
