package org.pauselens.acceptance.live;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.Reading;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.PluginHost;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.PluginPair;

@Timeout(300)
class WatchPluginUpdatesTest {
    private static final int UPDATES = 200;
    private static final String HEAD = "[0.010s][info][gc] Using G1\n";

    @TempDir
    Path folder;

    @Test
    void updatesOfAPluginWithADependentLoseNoPauseAndLeaveNoLoader() throws Exception {
        Path plugins = folder.resolve("plugins");
        JarBuilder base = PluginPair.base("1.0");
        Path jar = base.writeTo(plugins.resolve("base.jar"));
        PluginPair.top("1.0", jar).writeTo(plugins.resolve("top.jar"));
        Path log = Files.writeString(folder.resolve("gc.log"), HEAD);
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        AtomicInteger seen = new AtomicInteger();
        RunListener counter = new RunListener() {
            @Override
            public void onPause(Pause pause) {
                seen.incrementAndGet();
            }
        };

        try (PauseLens lens = PauseLens.create()) {
            lens.plugins().watch(plugins, Duration.ofMillis(2));
            Report report;
            try (Reading reading = lens.analysis()
                    .address("follow:" + log)
                    .followPlugins()
                    .listener(run -> counter)
                    .start()) {
                for (int update = 0; update < UPDATES; update++) {
                    Files.move(
                            base.entry("base/text.txt", "v" + update).writeTo(folder.resolve("next.jar")),
                            jar,
                            ATOMIC_MOVE);
                    Files.writeString(log, pause(update), StandardOpenOption.APPEND);
                    while (!addLoadersOnceAt("v" + update, lens.plugins(), loaders)) {
                        Thread.sleep(1);
                    }
                }
                while (seen.get() < UPDATES) {
                    Thread.sleep(10);
                }
                report = reading.stop();
            }

            assertThat(report.failures()).isEmpty();
            assertThat(report.runs().get(0).pauses().orElseThrow().count()).isEqualTo(UPDATES);
            lens.plugins().close();
            assertThat(lens.plugins().findLeaks()).isEmpty();
            assertThat(loaders).hasSize(2 * UPDATES).allMatch(loader -> loader.refersTo(null));
        }
    }

    @Test
    void aWatchTakesUpALateDependencyAndEndsQuietly() throws Exception {
        Path plugins = folder.resolve("plugins");
        Path base = PluginPair.base("1.0").writeTo(folder.resolve("base.jar"));
        PluginPair.top("1.0", base).writeTo(plugins.resolve("top.jar"));
        Path log = Files.writeString(folder.resolve("gc.log"), HEAD + pause(0));

        try (Watcher watcher = new Watcher(folder, "--plugins", plugins, log)) {
            watcher.awaitText("GC\\(0\\)");
            Files.move(base, plugins.resolve("base.jar"));
            watcher.awaitText("plugin top: active");

            Command done = watcher.interrupt();

            assertThat(done.out()).contains("1 pause");
            assertThat(done.err()).doesNotContain("uninstalled");
        }
    }

    /** Every lease must get both plugins from the same update. */
    private static boolean addLoadersOnceAt(String text, PluginHost host, List<WeakReference<ClassLoader>> loaders) {
        try (Lease lease = host.lease()) {
            List<Rule> pair = lease.providers(Rule.class).stream()
                    .filter(rule -> List.of("base", "top").contains(rule.name()))
                    .toList();
            assertThat(pair.get(1).description()).isEqualTo("on " + pair.get(0).description());
            if (!pair.get(0).description().equals(text)) {
                return false;
            }
            pair.forEach(rule -> loaders.add(new WeakReference<>(rule.getClass().getClassLoader())));
            return true;
        }
    }

    private static String pause(int id) {
        return "[" + (id + 1) + ".000s][info][gc] GC(" + id
                + ") Pause Young (Normal) (G1 Evacuation Pause) 20M->2M(64M) 1.500ms\n";
    }
}
