package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeout;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.PluginContext;

/**
 * The contract of {@link PluginActivator}. Its tests throw what the activator throws. They look at the JVM's threads and
 * standard output, so run no other tests beside them.
 *
 * @since 1.1
 */
public abstract class PluginActivatorContract {
    private static final Duration STOP_LIMIT = Duration.ofSeconds(5);
    private static final long THREAD_GRACE_MILLIS = 500;

    /** For subclasses. */
    protected PluginActivatorContract() {}

    /** {@return a new activator} */
    protected abstract PluginActivator activator();

    /** {@return settings with which it starts; unless overridden, none} */
    protected Options settings() {
        return Options.none();
    }

    /** The host can find it and make it. */
    @Test
    public void isDeclaredAsAService() {
        Class<?> type = activator().getClass();
        PluginActivatorContract.class.getModule().addUses(PluginActivator.class);
        assertTrue(
                ServiceLoader.load(PluginActivator.class, type.getClassLoader()).stream()
                        .anyMatch(candidate -> candidate.type() == type && candidate.get() != null),
                type.getName() + " is not declared: name it under \"provides\" in module-info.java and in"
                        + " META-INF/services/" + PluginActivator.class.getName());
    }

    /** It stops in time and leaves no thread running, and another can start after it, as in an update. */
    @Test
    public void leavesNothingBehind() throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        startAndStop(new Context(settings()));
        startAndStop(new Context(settings()));
        Set<Thread> added = new HashSet<>(Thread.getAllStackTraces().keySet());
        added.removeAll(before);
        for (Thread thread : added) {
            thread.join(THREAD_GRACE_MILLIS);
        }
        assertEquals(
                List.of(),
                added.stream().filter(Thread::isAlive).map(Thread::getName).toList(),
                "the threads that are still running");
    }

    /** It prints nothing on standard output, which may hold a JSON document. */
    @Test
    public void printsNothing() throws Exception {
        PrintStream original = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            startAndStop(new Context(settings()));
        } finally {
            System.setOut(original);
        }
        assertEquals("", printed.toString(StandardCharsets.UTF_8), "use the context's inform or warn");
    }

    /** If it takes settings, it refuses one that is mistyped. */
    @Test
    public void refusesAnUnknownSetting() throws Exception {
        Context context = new Context(settings());
        startAndStop(context);
        assumeTrue(context.wasAsked, "it takes no settings");
        assertThrows(
                OptionException.class, () -> startAndStop(new Context(settings().with("no-such-setting", "1"))));
    }

    private void startAndStop(Context context) throws Exception {
        PluginActivator activator = activator();
        activator.start(context);
        assertTimeout(STOP_LIMIT, activator::stop, "the host would not wait for its stop");
    }

    private static final class Context implements PluginContext {
        private final Options settings;
        private volatile boolean wasAsked;

        Context(Options settings) {
            this.settings = settings;
        }

        @Override
        public Options settings() {
            wasAsked = true;
            return settings;
        }

        @Override
        public void inform(String message) {}

        @Override
        public void warn(String message) {}
    }
}
