package org.pauselens.launcher.engine.providers;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Provider;

/** The listeners that providers made for one run. One that throws is dropped. Not thread-safe. */
public final class ProviderFanout<L extends RunListener> {
    private record Outlet<L>(Provider provider, L listener, Runnable onFailure) {}

    private final List<Outlet<L>> outlets = new ArrayList<>();
    private final ProviderCalls calls;

    public ProviderFanout(ProviderCalls calls) {
        this.calls = calls;
    }

    /** Has a provider make its listener. {@code onFailure} runs if it fails, now or later. */
    public void add(Provider provider, ProviderCalls.Question<L, IOException> maker, Runnable onFailure) {
        calls.ask(provider, maker)
                .ifPresentOrElse(listener -> outlets.add(new Outlet<>(provider, listener, onFailure)), onFailure);
    }

    public void retainOnly(List<? extends Provider> providers) {
        outlets.removeIf(outlet -> !providers.contains(outlet.provider));
    }

    public void forEach(BiConsumer<Provider, L> call) {
        for (int i = 0; i < outlets.size(); i++) {
            Outlet<L> outlet = outlets.get(i);
            boolean worked = false;
            try {
                worked = calls.tell(outlet.provider, () -> call.accept(outlet.provider, outlet.listener));
            } finally {
                if (!worked) {
                    outlets.remove(i--).onFailure.run();
                }
            }
        }
    }
}
