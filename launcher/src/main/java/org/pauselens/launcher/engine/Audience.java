package org.pauselens.launcher.engine;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.RunListener;

/**
 * The listeners to one kind of event, sorted by how they listen. Through {@link RunListener#onEvent} an event takes three
 * slow calls to reach a listener, and most rules then ignore it.
 */
final class Audience {
    /** Those that override {@code onEvent}, and those that override only the method for this kind. */
    final RunListener[] toAll;

    final RunListener[] toKind;

    /** Takes the name of the listeners' method for the kind. */
    Audience(List<? extends RunListener> listeners, String method, Class<? extends Event> kind) {
        List<RunListener> all = new ArrayList<>();
        List<RunListener> own = new ArrayList<>();
        for (RunListener listener : listeners) {
            if (mayOverride(listener, "onEvent", Event.class)) {
                all.add(listener);
            } else if (mayOverride(listener, method, kind)) {
                own.add(listener);
            }
        }
        toAll = all.toArray(new RunListener[0]);
        toKind = own.toArray(new RunListener[0]);
    }

    private static boolean mayOverride(RunListener listener, String method, Class<?> parameter) {
        try {
            return listener.getClass().getMethod(method, parameter).getDeclaringClass() != RunListener.class;
        } catch (NoSuchMethodException | LinkageError e) {
            return true; // Another of its methods names a class that is not there.
        }
    }
}
