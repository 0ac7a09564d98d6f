package org.pauselens.launcher.engine.providers;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Provider;

/** The listeners that providers made for one run. One that throws is dropped. Not thread-safe. */
public final class ProviderFanout<L extends RunListener> {
    private record Outlet<L>(
            Provider provider, L listener, @Nullable Backlog backlog, Runnable onFailure) {}

    private final List<Outlet<L>> outlets = new ArrayList<>();
    private final ProviderCalls calls;

    public ProviderFanout(ProviderCalls calls) {
        this.calls = calls;
    }

    /** Has a provider make its listener. {@code onFailure} runs if it fails, now or later. */
    public void add(Provider provider, ProviderCalls.Question<L, IOException> maker, Runnable onFailure) {
        Backlog backlog = calls.isTimed(provider) ? new Backlog() : null;
        calls.ask(provider, maker)
                .ifPresentOrElse(
                        listener -> outlets.add(new Outlet<>(provider, listener, backlog, onFailure)), onFailure);
    }

    public void retainOnly(List<? extends Provider> providers) {
        dropUnless(outlet -> providers.contains(outlet.provider) || catchUp(outlet));
        outlets.removeIf(outlet -> !providers.contains(outlet.provider));
    }

    /** Passes on events. A plugin's listener may get them a little later, but before any call of {@link #forEach}. */
    public void tell(Consumer<RunListener> call) {
        dropUnless(outlet -> {
            Backlog backlog = outlet.backlog;
            if (backlog == null) {
                return calls.tell(outlet.provider, () -> call.accept(outlet.listener));
            }
            call.accept(backlog);
            return !backlog.isDue() || catchUp(outlet);
        });
    }

    public void forEach(BiConsumer<Provider, L> call) {
        dropUnless(outlet ->
                catchUp(outlet) && calls.tell(outlet.provider, () -> call.accept(outlet.provider, outlet.listener)));
    }

    private boolean catchUp(Outlet<L> outlet) {
        return outlet.backlog == null || outlet.backlog.deliver(outlet.provider, outlet.listener, calls);
    }

    private void dropUnless(Predicate<Outlet<L>> works) {
        for (int i = 0; i < outlets.size(); i++) {
            boolean worked = false;
            try {
                worked = works.test(outlets.get(i));
            } finally {
                if (!worked) {
                    outlets.remove(i--).onFailure.run();
                }
            }
        }
    }
}
