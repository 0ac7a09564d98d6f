package org.pauselens.launcher.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SequenceProvider;

/**
 * The sequence that the user chose and, if it may be a plugin's, the default one as a spare. Both then summarise every
 * run, since a stream cannot be read again once the chosen one has thrown.
 */
final class Sequences {
    private final Providers providers;
    private final SequenceProvider standard;
    private final SequenceProvider chosen;
    private final @Nullable SequenceProvider spare;
    private volatile boolean chosenFailed;

    Sequences(String name, Providers providers) {
        this.providers = providers;
        standard = providers
                .named(SequenceProvider.class, "sequence", Request.DEFAULT_SEQUENCE)
                .orElseThrow();
        SequenceProvider named =
                providers.named(SequenceProvider.class, "sequence", name).orElse(standard);
        chosen = guardedUnlessBuiltIn(named);
        spare = isBuiltIn(named) ? null : standard;
    }

    private boolean isBuiltIn(SequenceProvider provider) {
        return provider.getClass().getPackage().equals(standard.getClass().getPackage());
    }

    private SequenceProvider guardedUnlessBuiltIn(SequenceProvider provider) {
        return isBuiltIn(provider) ? provider : providers.guarded(provider);
    }

    /** Every provider that a saved summary may name. */
    List<SequenceProvider> installed() {
        return providers.all(SequenceProvider.class).stream()
                .map(this::guardedUnlessBuiltIn)
                .toList();
    }

    /** The chosen provider, then the spare if there is one. */
    List<SequenceProvider> all() {
        return spare == null ? List.of(chosen) : List.of(chosen, spare);
    }

    /** The index in {@link #all} of the provider whose summaries count. */
    int current() {
        return chosenFailed ? 1 : 0;
    }

    /** Deals with what was thrown while summarising with the provider at an index. */
    void failed(int index, String runName, Throwable thrown) {
        if (index == 0 && spare != null) {
            providers.failed(chosen, thrown);
            chosenFailed = true;
        } else if (thrown instanceof ArithmeticException) {
            throw new Abort(new InputException(runName + ": its times or sizes are too large to add up", thrown));
        } else {
            throw new Abort(thrown);
        }
    }
}
