package org.pauselens.launcher.cli.commands.run;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Passes signals on to a child, in place of ending this process. One that was sent to the whole process group, as
 * Ctrl-C is, has reached the child already and is not passed on. It calls {@code sun.misc.Signal} by reflection, as the
 * compiler's warning about that class cannot be turned off.
 */
final class SignalRelay {
    private static final List<String> NAMES = List.of("INT", "TERM", "HUP", "USR1");

    private final CompletableFuture<Process> child = new CompletableFuture<>();
    private final GroupSignals group = new GroupSignals(NAMES);
    private final Map<String, Object> earlierHandlers = new HashMap<>();

    /** Takes the signals from now on. One that comes before there is a child waits for it. */
    SignalRelay() {
        for (String name : NAMES) {
            InvocationHandler relay = (proxy, method, arguments) -> child.thenAccept(process -> relay(name, process));
            Object handler = Proxy.newProxyInstance(
                    SignalRelay.class.getClassLoader(), new Class<?>[] {type("SignalHandler")}, relay);
            install(name, handler).ifPresent(earlier -> earlierHandlers.put(name, earlier));
        }
    }

    void to(Process process) {
        group.forget(); // The child was not there to get those.
        child.complete(process);
    }

    void close() {
        earlierHandlers.forEach(SignalRelay::install);
        group.close();
    }

    private void relay(String name, Process process) {
        try {
            if (!group.take(name) && process.isAlive()) {
                new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid()).start();
            }
        } catch (IOException e) {
            // Without a shell, the one signal that Java can send is to end.
            process.destroy();
        }
    }

    /** Returns the handler that there was, or nothing if the platform lacks the signal. */
    private static Optional<Object> install(String name, Object handler) {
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
