package org.pauselens.launcher.plugin;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.summary.Failure;
import org.pauselens.testsupport.JarBuilder;

/** A host, a folder for its plugins, and what it warned of. */
abstract class HostFixture {
    /** Plugins share no classes with the test, so they reach it through a system property. */
    static final String TELL =
            "((java.util.function.Consumer<String>) System.getProperties().get(\"plugin.events\")).accept";

    @TempDir
    Path folder;

    @TempDir
    Path elsewhere;

    final PluginHost host = PluginHost.create();
    final List<Failure> warnings = new CopyOnWriteArrayList<>();

    @BeforeEach
    void listen() {
        host.addListener(new PluginListener() {
            @Override
            public void onWarning(Failure problem) {
                warnings.add(problem);
            }
        });
    }

    @AfterEach
    void close() {
        host.close();
        System.getProperties().remove("plugin.events");
    }

    static void hear(Consumer<String> events) {
        System.getProperties().put("plugin.events", events);
    }

    /** The rule "acme", described by the resource that {@link #version} writes. */
    static JarBuilder versioned() {
        return JarBuilder.plainRule("acme", "version()", """
                static String version() {
                    try (var in = acme.Check.class.getResourceAsStream("version.txt")) {
                        return new String(in.readAllBytes());
                    } catch (java.io.IOException e) {
                        throw new java.io.UncheckedIOException(e);
                    }
                }
                """);
    }

    static JarBuilder withActivator(JarBuilder jar, String start, String stop) {
        return jar.service(PluginActivator.class, "acme.Life").source("""
                package acme;
                public class Life implements org.pauselens.api.spi.PluginActivator {
                    public void start() throws Exception { %s }
                    public void stop() throws Exception { %s }
                }
                """.formatted(start, stop));
    }

    static Path version(JarBuilder jar, Object version, Path file) throws IOException {
        return jar.entry("acme/version.txt", version.toString()).writeTo(file);
    }

    static Optional<Rule> rule(Lease lease, String name) {
        return lease.providers(Rule.class).stream()
                .filter(rule -> rule.name().equals(name))
                .findFirst();
    }

    /** The description of a rule in a new lease. */
    Optional<String> described(String name) {
        try (Lease lease = host.lease()) {
            return rule(lease, name).map(Rule::description);
        }
    }

    List<Failure> failures() {
        try (Lease lease = host.lease()) {
            return lease.failures();
        }
    }

    FolderWatch follow(Path watched) throws IOException {
        FolderWatch watch = host.follow(watched);
        watch.catchUp();
        return watch;
    }

    Plugin plugin(String name) {
        return host.plugins().stream()
                .filter(plugin -> plugin.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static void settle(FolderWatch watch) {
        watch.poll();
        watch.poll();
    }

    Plugin started(Path jar) throws PluginException {
        Plugin plugin = host.install(jar);
        plugin.start();
        return plugin;
    }
}
