package org.pauselens.launcher.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoMoreInteractions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;
import org.pauselens.api.spi.Rule;
import org.pauselens.launcher.plugin.Plugin.State;
import org.pauselens.testsupport.JarBuilder;

class PluginLifecycleTest extends HostFixture {
    private final JarBuilder telling = withActivator(
            versioned(), TELL + "(\"start \" + Check.version());", TELL + "(\"stop \" + Check.version());");
    private final List<String> events = new CopyOnWriteArrayList<>();

    @BeforeEach
    void record() {
        hear(events::add);
    }

    @Test
    void tellsListenersOfEachStateInOrder() throws Exception {
        PluginListener listener = mock(PluginListener.class);
        host.addListener(listener);
        Path jar = version(telling, 1, folder.resolve("acme.jar"));

        Plugin plugin = host.install(jar);
        plugin.resolve();
        assertThat(events).isEmpty();
        plugin.start();
        plugin.stop();
        assertThat(described("acme")).isEmpty();
        plugin.start();
        plugin.uninstall();

        InOrder order = inOrder(listener);
        order.verify(listener).onState(plugin, State.INSTALLED, "copied from " + jar);
        order.verify(listener).onState(plugin, State.RESOLVED, "its needs are met");
        order.verify(listener).onState(plugin, State.ACTIVE, "started");
        order.verify(listener).onState(plugin, State.STOPPING, "stopped; waiting for the runs that use it");
        order.verify(listener).onState(plugin, State.RESOLVED, "stopped");
        order.verify(listener).onState(plugin, State.ACTIVE, "started");
        order.verify(listener).onState(plugin, State.STOPPING, "uninstalled; waiting for the runs that use it");
        order.verify(listener).onState(plugin, State.UNINSTALLED, "uninstalled");
        verifyNoMoreInteractions(listener);
        assertThat(events).containsExactly("start 1", "stop 1", "start 1", "stop 1");
        assertThat(host.plugins()).isEmpty();
        assertThatThrownBy(plugin::start).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aThrowingListenerHindersNeitherThePluginNorOtherListeners() throws Exception {
        PluginListener broken = mock(PluginListener.class);
        PluginListener sound = mock(PluginListener.class);
        Thread.UncaughtExceptionHandler handler = mock(Thread.UncaughtExceptionHandler.class);
        RuntimeException thrown = new IllegalStateException("broken");
        doThrow(thrown).when(broken).onState(any(), any(), any());
        host.addListener(broken);
        host.addListener(sound);
        Path jar = version(telling, 1, folder.resolve("acme.jar"));
        FutureTask<Plugin> starting = new FutureTask<>(() -> started(jar));
        Thread thread = new Thread(starting);
        thread.setUncaughtExceptionHandler(handler);

        thread.start();

        Plugin plugin = starting.get();
        host.removeListener(broken);
        verify(sound).onState(plugin, State.ACTIVE, "started");
        verify(handler, times(3)).uncaughtException(thread, thrown);
    }

    @Test
    void aRunKeepsItsProvidersAndUnloadingWaitsForIt() throws Exception {
        Path jar = version(telling, 1, folder.resolve("acme.jar"));
        Plugin plugin = started(jar);

        try (Lease lease = host.lease()) {
            version(telling, 2, jar);
            plugin.update();
            assertThat(described("acme")).contains("2");
            host.close();

            assertThat(rule(lease, "acme").orElseThrow().description()).isEqualTo("1");
            assertThat(plugin.state()).isEqualTo(State.STOPPING);
            assertThat(events).containsExactly("start 1", "start 2", "stop 2");
        }

        assertThat(events).endsWith("stop 1");
        assertThat(plugin.state()).isEqualTo(State.UNINSTALLED);
    }

    @Test
    void loadsClassesLazilyAfterTheOriginalIsGone() throws Exception {
        Path jar = new JarBuilder()
                .source("package acme; class Late { static String text() { return \"late\"; } }")
                .source(JarBuilder.rule(
                        "acme.Check", "acme", "\"\"", "public String toString() { return Late.text(); }"))
                .service(Rule.class, "acme.Check")
                .writeTo(folder.resolve("acme.jar"));
        started(jar);

        Files.write(jar, new byte[10]);

        try (Lease lease = host.lease()) {
            assertThat(rule(lease, "acme").orElseThrow()).hasToString("late");
        }
    }

    @Test
    void keepsTheOldVersionWhenTheNewOneFails() throws Exception {
        Plugin plugin = started(version(telling, 1, folder.resolve("acme.jar")));
        Path bad = withActivator(JarBuilder.plainRule("acme", "\"\"", ""), "throw new Exception(\"unready\");", "")
                .writeTo(elsewhere.resolve("acme.jar"));

        assertThatThrownBy(() -> plugin.update(bad)).hasMessageContainingAll(bad.toString(), "unready");

        assertThat(described("acme")).contains("1");
        assertThat(events).containsExactly("start 1");
        assertThat(failures()).isEmpty();
        assertThat(warnings).singleElement().asString().contains("the old version stays", "unready");
    }

    @Test
    void aLeaseDoesNotWaitForAStartingPlugin() throws Exception {
        Plugin plugin = host.install(version(telling, 1, folder.resolve("acme.jar")));
        hear(event -> events.add(event + " saw " + described("acme")));

        plugin.start();

        assertThat(events).containsExactly("start 1 saw Optional.empty");
    }

    @Test
    void reportsAStopThatThrowsAndStopsAllTheSame() throws Exception {
        Plugin plugin = started(version(
                withActivator(versioned(), "", "throw new Exception(\"stuck\");"), 1, folder.resolve("acme.jar")));

        plugin.uninstall();

        assertThat(plugin.state()).isEqualTo(State.UNINSTALLED);
        assertThat(warnings).singleElement().asString().contains("acme.jar", "its stop threw", "stuck");
    }

    @Test
    void reportsAThreadLeftRunningUntilItEnds() throws Exception {
        Semaphore mayEnd = new Semaphore(0);
        AtomicReference<Thread> lingering = new AtomicReference<>();
        CountDownLatch running = new CountDownLatch(1);
        hear(event -> {
            lingering.set(Thread.currentThread());
            running.countDown();
            mayEnd.acquireUninterruptibly();
        });
        JarBuilder leaky = withActivator(versioned(), "new Thread(() -> " + TELL + "(\"\"), \"poller\").start();", "");
        Plugin plugin = started(version(leaky, 1, folder.resolve("acme.jar")));
        running.await();

        plugin.uninstall();

        assertThat(warnings).singleElement().asString().contains("acme.jar", "\"poller\"", "PluginActivator.stop()");
        assertThat(host.findLeaks()).isEqualTo(warnings);
        mayEnd.release();
        lingering.getAndSet(null).join();
        assertThat(host.findLeaks()).isEmpty();
    }

    @Test
    void reportsAProviderKeptAfterItsLease() throws Exception {
        Plugin plugin = started(version(versioned(), 1, folder.resolve("acme.jar")));
        List<Rule> kept = new ArrayList<>();
        try (Lease lease = host.lease()) {
            kept.addAll(lease.providers(Rule.class));
        }

        plugin.uninstall();

        assertThat(host.findLeaks()).singleElement().asString().contains("acme.jar", "a provider kept");
        kept.clear();
        assertThat(host.findLeaks()).isEmpty();
    }

    @Test
    void aThreadLocalSetByAConstructorPinsNothing() throws Exception {
        String members = "static final ThreadLocal<Object> LOCAL = new ThreadLocal<>(); { LOCAL.set(this); }";

        started(JarBuilder.plainRule("acme", "\"\"", members).writeTo(folder.resolve("acme.jar")))
                .uninstall();

        assertThat(host.findLeaks()).isEmpty();
    }
}
