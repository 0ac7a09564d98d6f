package org.pauselens.launcher.engine.events;

import org.pauselens.api.event.Event;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;

/** Passes every call on to the next listener. A subclass overrides the calls that it looks at. */
class RunRelay extends EventFunnel {
    private final RunListener next;

    RunRelay(RunListener next) {
        this.next = next;
    }

    @Override
    public void onEvent(Event event) {
        next.onEvent(event);
    }

    @Override
    public void onWarning(String message) {
        next.onWarning(message);
    }

    @Override
    public void onIncomplete(String reason) {
        next.onIncomplete(reason);
    }

    @Override
    public void onUpdate(Run run) {
        next.onUpdate(run);
    }

    @Override
    public void onEnd(Run run) {
        next.onEnd(run);
    }
}
