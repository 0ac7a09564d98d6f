package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.Plugin;
import org.pauselens.testkit.SampleRun;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Needs;

class PluginUpdatesUnderLoadTest {
    private static final int UPDATES = 200;
    private static final int READERS = 3;
    private static final int EVENTS = SampleRun.DETAILED.events().size();

    /** Reports its version and the events that it got, reading the version anew for each and refusing any after its stop. */
    private static final String COUNTER = """
            package acme;
            import org.pauselens.api.event.*;
            import org.pauselens.api.spi.*;
            public class Counter implements PhaseTimeSink, PluginActivator {
                static final ThreadLocal<Object> LOCAL = new ThreadLocal<>();
                static volatile boolean running;
                public String name() { return "counter"; }
                public void start() { running = true; }
                public void stop() { running = false; }
                public Session open(SinkContext context) {
                    String version = version();
                    return run -> new RunListener() {
                        int events;
                        public void onEvent(Event event) {
                            LOCAL.set(this);
                            if (running && version.equals(version())) events++;
                        }
                        public void onEnd(Run last) { context.inform(version + " " + events); }
                    };
                }
                static String version() {
                    try (var in = Counter.class.getResourceAsStream("version.txt")) {
                        return new String(in.readAllBytes());
                    } catch (java.io.IOException e) {
                        throw new IllegalStateException(e);
                    }
                }
            }
            """;

    private final PauseLens lens = PauseLens.create();
    private final AtomicBoolean updating = new AtomicBoolean(true);
    private final Set<Integer> versionsSeen = ConcurrentHashMap.newKeySet();

    @Test
    @Timeout(300)
    void losesNoEventAndLeavesNoFileOrLoader(@TempDir Path folder) throws Exception {
        JarBuilder jar = new JarBuilder()
                .source(COUNTER)
                .service(PhaseTimeSink.class, "acme.Counter")
                .service(PluginActivator.class, "acme.Counter");
        Path file = jar.entry("acme/version.txt", "0").writeTo(folder.resolve("counter.jar"));
        Plugin plugin = lens.plugins().install(file);
        plugin.start();
        assertThat(openCopies()).hasSize(1);
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        ExecutorService pool = Executors.newFixedThreadPool(READERS);
        try (lens) {
            List<Future<Void>> readers = Stream.generate(() -> pool.submit(this::read))
                    .limit(READERS)
                    .toList();
            for (int version = 1; version <= UPDATES; version++) {
                jar.entry("acme/version.txt", String.valueOf(version)).writeTo(file);
                plugin.update();
                loaders.add(currentLoader());
                while (!versionsSeen.contains(version) && readers.stream().noneMatch(Future::isDone)) {
                    Thread.sleep(1);
                }
            }
            updating.set(false);
            for (Future<Void> reader : readers) {
                reader.get();
            }
            plugin.uninstall();

            assertThat(versionsSeen).hasSizeGreaterThanOrEqualTo(UPDATES);
            assertThat(plugin.state()).isEqualTo(Plugin.State.UNINSTALLED);
            // Before any collection, which would close forgotten jars; and while the readers' threads still live.
            assertThat(openCopies()).isEmpty();
            assertThat(lens.plugins().findLeaks()).isEmpty();
            assertThat(loaders).hasSize(UPDATES).allMatch(loader -> loader.refersTo(null));
        } finally {
            updating.set(false);
            pool.shutdown();
        }
    }

    private Void read() throws IOException {
        while (updating.get()) {
            List<String> messages = new CopyOnWriteArrayList<>();
            Report report = lens.analysis()
                    .withoutRules()
                    .sink("counter", Options.none())
                    .onMessage(messages::add)
                    .events(host -> SampleRun.DETAILED.feed(host.startRun(SampleRun.DETAILED.run())))
                    .run();
            assertThat(report.failures()).isEmpty();
            assertThat(messages).singleElement().asString().endsWith(" " + EVENTS);
            versionsSeen.add(Integer.valueOf(messages.get(0).replaceAll("\\D*(\\d+) \\d+", "$1")));
        }
        return null;
    }

    private WeakReference<ClassLoader> currentLoader() {
        try (Lease lease = lens.plugins().lease()) {
            return lease.providers(PhaseTimeSink.class).stream()
                    .filter(sink -> sink.name().equals("counter"))
                    .map(sink -> new WeakReference<>(sink.getClass().getClassLoader()))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static List<String> openCopies() throws IOException {
        File[] descriptors = new File("/proc/self/fd").listFiles();
        Needs.require(descriptors != null, "/proc, to see open files");
        List<String> open = new ArrayList<>();
        for (File descriptor : descriptors) {
            try {
                open.add(Files.readSymbolicLink(descriptor.toPath()).toString());
            } catch (NoSuchFileException closedMeanwhile) {
                // Such as the one that listed the folder.
            }
        }
        return open.stream().filter(name -> name.contains("counter.jar")).toList();
    }
}
