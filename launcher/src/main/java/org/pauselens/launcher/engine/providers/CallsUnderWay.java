package org.pauselens.launcher.engine.providers;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.pauselens.api.spi.Provider;
import org.pauselens.launcher.plugin.service.NamedProvider;

/** Which plugin each thread is waiting for. It is one for the whole process, as the user's interrupt is. */
public final class CallsUnderWay {
    private static final Map<Thread, Provider> INNERMOST = new ConcurrentHashMap<>();
    private static final AtomicBoolean INTERRUPTED = new AtomicBoolean();

    private CallsUnderWay() {}

    static <T, X extends Exception> T during(Provider provider, ProviderCalls.Question<T, X> question) throws X {
        Thread thread = Thread.currentThread();
        Provider outer = INNERMOST.put(thread, provider);
        try {
            return question.answer();
        } finally {
            if (outer == null) {
                INNERMOST.remove(thread);
            } else {
                INNERMOST.put(thread, outer);
            }
        }
    }

    /** The providers that are being waited for, each with its jar. */
    public static List<String> names() {
        return INNERMOST.values().stream()
                .map(provider ->
                        ProviderCalls.nameOf(provider) + " (" + NamedProvider.originOf(provider.getClass()) + ")")
                .distinct()
                .sorted()
                .toList();
    }

    /** From now on, a call that has a limit gets only a few seconds. */
    public static void hurry() {
        INTERRUPTED.set(true);
    }

    static boolean isHurried() {
        return INTERRUPTED.get();
    }
}
