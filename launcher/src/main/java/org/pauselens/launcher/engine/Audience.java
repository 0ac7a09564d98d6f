package org.pauselens.launcher.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Safepoint;

/**
 * Listeners sorted by the methods that they override, for the two kinds of event that a long run is made of. Through
 * {@link RunListener#onEvent} an event takes three slow calls to reach a listener, which may then ignore it.
 */
final class Audience {
    private final RunListener[] ofAll;
    private final RunListener[] ofPauses;
    private final RunListener[] ofSafepoints;
    private final BiConsumer<RunListener, Throwable> failures;

    /** Takes who is to hear of a listener that throws. */
    Audience(List<RunListener> listeners, BiConsumer<RunListener, Throwable> failures) {
        this.failures = failures;
        List<RunListener> all = new ArrayList<>();
        List<RunListener> pauses = new ArrayList<>();
        List<RunListener> safepoints = new ArrayList<>();
        for (RunListener listener : listeners) {
            if (mayOverride(listener, "onEvent", Event.class)) {
                all.add(listener);
                continue;
            }
            if (mayOverride(listener, "onPause", Pause.class)) {
                pauses.add(listener);
            }
            if (mayOverride(listener, "onSafepoint", Safepoint.class)) {
                safepoints.add(listener);
            }
        }
        ofAll = all.toArray(new RunListener[0]);
        ofPauses = pauses.toArray(new RunListener[0]);
        ofSafepoints = safepoints.toArray(new RunListener[0]);
    }

    private static boolean mayOverride(RunListener listener, String method, Class<?> parameter) {
        try {
            return listener.getClass().getMethod(method, parameter).getDeclaringClass() != RunListener.class;
        } catch (NoSuchMethodException | LinkageError e) {
            return true; // Another of its methods names a class that is not there.
        }
    }

    void tell(Pause pause) {
        for (RunListener listener : ofPauses) {
            try {
                listener.onPause(pause);
            } catch (Throwable e) {
                failures.accept(listener, e);
            }
        }
        forward(pause);
    }

    void tell(Safepoint safepoint) {
        for (RunListener listener : ofSafepoints) {
            try {
                listener.onSafepoint(safepoint);
            } catch (Throwable e) {
                failures.accept(listener, e);
            }
        }
        forward(safepoint);
    }

    private void forward(Event event) {
        for (RunListener listener : ofAll) {
            try {
                listener.onEvent(event);
            } catch (Throwable e) {
                failures.accept(listener, e);
            }
        }
    }
}
