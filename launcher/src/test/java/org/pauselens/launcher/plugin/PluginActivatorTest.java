package org.pauselens.launcher.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.launcher.plugin.Plugin.State;
import org.pauselens.summary.FailureText;
import org.pauselens.testsupport.JarBuilder;

/** The slow activators here wait for the test, so only the time limit fails one that is held up. */
@Timeout(50)
class PluginActivatorTest extends HostFixture {
    private final Semaphore waiting = new Semaphore(0);
    private final Semaphore mayGoOn = new Semaphore(0);

    @Test
    void getsItsSettingsItsLoaderAndAWayToReport() throws Exception {
        versioned()
                .service(PluginActivator.class, "acme.Life")
                .source("""
                package acme;
                import org.pauselens.api.spi.*;
                public class Life implements PluginActivator {
                    public void start(PluginContext context) {
                        context.inform("to " + context.settings().require("url"));
                        context.warn("own loader: " + (Thread.currentThread().getContextClassLoader() == getClass().getClassLoader()));
                    }
                }
                """)
                .entry("acme/version.txt", "")
                .writeTo(folder.resolve("acme-1.0.jar"));
        PluginListener listener = mock(PluginListener.class);

        try (PluginHost own = PluginHost.builder()
                .settings("acme", Options.of("url", "there"))
                .settings("acne", Options.none())
                .build()) {
            own.addListener(listener);
            own.installAll(folder);

            assertThat(own.unusedSettings()).containsExactly("acne");
        }
        verify(listener).onMessage("acme", "to there");
        verify(listener)
                .onWarning(
                        new FailureText("acme", folder.resolve("acme-1.0.jar").toString(), "own loader: true"));
    }

    @Test
    void aSlowOneIsOvertakenAndKeepsTheNamesThatAreItsByOrder() throws Exception {
        version(slow(), "first", folder.resolve("a.jar"));
        version(versioned(), "second", folder.resolve("b.jar"));
        JarBuilder.plainRule("quick", "\"\"", "").writeTo(folder.resolve("c.jar"));

        host.watch(folder, Duration.ofMillis(10), Duration.ZERO);
        awaitRule("quick");
        mayGoOn.release();

        while (plugin("b").state() != State.FAILED) {
            Thread.sleep(5);
        }
        assertThat(described("acme")).contains("first");
    }

    @Test
    void aSlowOneHoldsUpNeitherLaterPluginsNorTheShutdown() throws Exception {
        host.watch(folder, Duration.ofMillis(10));
        Files.move(version(slow(), 1, elsewhere.resolve("slow.jar")), folder.resolve("slow.jar"));
        waiting.acquire();

        JarBuilder.plainRule("quick", "\"\"", "").writeTo(folder.resolve("quick.jar"));
        awaitRule("quick");
        host.close();

        assertThat(warnings).anyMatch(warning -> warning.message().contains("its start has not returned"));
        assertThat(host.plugins()).isEmpty();
        mayGoOn.release();
    }

    @Test
    void aSlowStopDoesNotHoldUpTheShutdown() throws Exception {
        hear(event -> mayGoOn.acquireUninterruptibly());
        Plugin plugin = started(version(withActivator(versioned(), "", TELL + "(\"\");"), 1, folder.resolve("a.jar")));

        host.close();

        assertThat(plugin.state()).isEqualTo(State.UNINSTALLED);
        assertThat(warnings).singleElement().asString().contains("its stop is slow");
        mayGoOn.release();
    }

    @Test
    void aFailureInALibraryNamesThePluginsOwnFrameAndKeepsTheTrace() throws Exception {
        Path library = new JarBuilder()
                .source(
                        "package lib; public class Lib { public static void call() { deeper(); } static void deeper() { throw new IllegalStateException(); } }")
                .writeTo(folder.resolve("acme/lib.jar"));
        version(withActivator(versioned(), "lib.Lib.call();", "").against(library), 1, folder.resolve("acme/acme.jar"));

        host.installAll(folder);

        assertThat(failures().get(0).message()).endsWith("(at acme.Life.start:3, in lib.Lib.deeper:1)");
        assertThat(failures().get(0).stackTrace().orElseThrow()).contains("lib.Lib.call(Lib.java:1)");
    }

    private JarBuilder slow() {
        hear(event -> {
            waiting.release();
            mayGoOn.acquireUninterruptibly();
        });
        return withActivator(versioned(), TELL + "(\"\");", "");
    }

    private void awaitRule(String name) throws InterruptedException {
        while (described(name).isEmpty()) {
            Thread.sleep(5);
        }
    }
}
