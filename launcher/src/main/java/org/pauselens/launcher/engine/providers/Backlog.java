package org.pauselens.launcher.engine.providers;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Provider;

/** Collects the calls for a plugin's listener while they come in quick succession, so that they change threads together. */
final class Backlog implements RunListener {
    private static final long QUICK_NANOS = 1_000_000;

    private List<Consumer<RunListener>> calls = new ArrayList<>();
    private long deliveredAtNanos = System.nanoTime() - QUICK_NANOS;

    @Override
    public void onEvent(Event event) {
        calls.add(listener -> listener.onEvent(event));
    }

    @Override
    public void onWarning(String message) {
        calls.add(listener -> listener.onWarning(message));
    }

    @Override
    public void onIncomplete(String reason) {
        calls.add(listener -> listener.onIncomplete(reason));
    }

    @Override
    public void onUpdate(Run run) {
        calls.add(listener -> listener.onUpdate(run));
    }

    @Override
    public void onEnd(Run run) {
        calls.add(listener -> listener.onEnd(run));
    }

    boolean isDue() {
        return System.nanoTime() - deliveredAtNanos >= QUICK_NANOS;
    }

    /** Makes the calls, and returns whether the provider took them without failing. */
    boolean deliver(Provider provider, RunListener listener, ProviderCalls through) {
        List<Consumer<RunListener>> due = calls;
        calls = new ArrayList<>();
        boolean worked = due.isEmpty()
                || through.tell(
                        provider, () -> due.forEach(call -> through.step(provider, () -> call.accept(listener))));
        deliveredAtNanos = System.nanoTime();
        return worked;
    }
}
