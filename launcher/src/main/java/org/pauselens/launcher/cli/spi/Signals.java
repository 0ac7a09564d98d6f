package org.pauselens.launcher.cli.spi;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Optional;

/** Handlers of signals. It calls {@code sun.misc.Signal} by reflection, as the compiler's warning about that class cannot be turned off. */
public final class Signals {
    private Signals() {}

    /** Returns the handler that there was, or nothing if the platform lacks the signal. */
    public static Optional<Object> handle(String name, Runnable action) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            action.run();
            return null;
        };
        return install(
                name,
                Proxy.newProxyInstance(
                        Signals.class.getClassLoader(), new Class<?>[] {type("SignalHandler")}, handler));
    }

    /** Does the same with a handler that {@link #handle} returned. */
    public static Optional<Object> install(String name, Object handler) {
        try {
            Class<?> signal = type("Signal");
            Method handle = signal.getMethod("handle", signal, type("SignalHandler"));
            return Optional.of(
                    handle.invoke(null, signal.getConstructor(String.class).newInstance(name), handler));
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }

    private static Class<?> type(String name) {
        try {
            return Class.forName("sun.misc." + name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the runtime lacks the module jdk.unsupported", e);
        }
    }
}
