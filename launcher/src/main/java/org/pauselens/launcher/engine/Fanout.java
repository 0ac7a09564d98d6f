package org.pauselens.launcher.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Provider;

/** Feeds one run to the listeners of several providers, and drops any that throws. Not thread-safe. */
abstract class Fanout<P extends Provider, L extends RunListener> implements RunListener {
    private final List<Outlet<P, L>> outlets = new ArrayList<>();

    record Outlet<P, L>(P provider, L listener) {}

    /** Deals with what a provider threw. It has been dropped already. */
    abstract void dropped(P provider, Throwable thrown);

    final List<Outlet<P, L>> outlets() {
        return outlets;
    }

    final void each(Consumer<Outlet<P, L>> call) {
        for (int i = 0; i < outlets.size(); i++) {
            try {
                call.accept(outlets.get(i));
            } catch (Throwable e) {
                dropped(outlets.remove(i--).provider(), e);
            }
        }
    }

    @Override
    public void onEvent(Event event) {
        // Not through each(): this runs for every rule and event.
        for (int i = 0; i < outlets.size(); i++) {
            try {
                outlets.get(i).listener().onEvent(event);
            } catch (Throwable e) {
                dropped(outlets.remove(i--).provider(), e);
            }
        }
    }

    @Override
    public void onWarning(String message) {
        each(outlet -> outlet.listener().onWarning(message));
    }

    @Override
    public void onIncomplete(String reason) {
        each(outlet -> outlet.listener().onIncomplete(reason));
    }

    @Override
    public void onUpdate(Run run) {
        each(outlet -> outlet.listener().onUpdate(run));
    }

    @Override
    public void onEnd(Run run) {
        each(outlet -> outlet.listener().onEnd(run));
    }
}
