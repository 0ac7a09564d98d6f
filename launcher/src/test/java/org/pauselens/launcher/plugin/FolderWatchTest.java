package org.pauselens.launcher.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.launcher.plugin.Plugin.State;
import org.pauselens.testsupport.JarBuilder;

/** Polls by hand, so that no test but the last depends on a clock. */
class FolderWatchTest extends HostFixture {
    private static final JarBuilder JAR = versioned();

    @Test
    void takesAFileOnlyOnceItHasStoppedChanging() throws IOException {
        FolderWatch watch = follow(folder);
        byte[] whole = Files.readAllBytes(version(JAR, 1, elsewhere.resolve("acme.jar")));

        for (int length : new int[] {0, 100, whole.length / 2, whole.length}) {
            Files.write(folder.resolve("acme.jar"), Arrays.copyOf(whole, length));
            watch.poll();
            assertThat(host.plugins()).isEmpty();
        }
        watch.poll();

        assertThat(described("acme")).contains("1");
    }

    @Test
    void keepsTheOldVersionThroughAStalledCopyAndTakesTheNewOneAfterIt() throws IOException {
        Path jar = version(JAR, 1, folder.resolve("acme.jar"));
        FolderWatch watch = follow(folder);

        Files.write(jar, new byte[100]);
        settle(watch);
        settle(watch);
        assertThat(described("acme")).contains("1");
        assertThat(warnings).singleElement().asString().contains("the old version stays", "cut short");

        version(JAR, 2, jar);
        settle(watch);
        assertThat(described("acme")).contains("2");
    }

    @Test
    void uninstallsARemovedFile() throws IOException {
        Path jar = version(JAR, 1, folder.resolve("acme.jar"));
        FolderWatch watch = follow(folder);

        Files.delete(jar);
        watch.poll();
        assertThat(described("acme")).isPresent();
        watch.poll();

        assertThat(host.plugins()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void takesANewVersionUnderANewNameAsAnUpdate(boolean bothPresentForAWhile) throws IOException {
        Path old = version(JAR, 1, folder.resolve("acme-1.0.jar"));
        FolderWatch watch = follow(folder);
        Plugin plugin = host.plugins().get(0);

        version(JAR, 2, folder.resolve("acme-1.1.jar"));
        if (bothPresentForAWhile) {
            settle(watch);
        }
        Files.delete(old);
        settle(watch);

        assertThat(host.plugins()).containsExactly(plugin);
        assertThat(plugin.version()).contains("1.1");
        assertThat(described("acme")).contains("2");
        assertThat(failures()).isEmpty();
    }

    @Test
    void startsAPluginOnceItsRivalHasGone() throws IOException {
        Path rival = version(JAR, "first", folder.resolve("a.jar"));
        version(JAR, "second", folder.resolve("b.jar"));
        FolderWatch watch = follow(folder);

        Files.delete(rival);
        settle(watch);

        assertThat(described("acme")).contains("second");
    }

    @Test
    void keepsItsPluginsWhileTheFolderCannotBeRead() throws IOException {
        Path watched = version(JAR, 1, folder.resolve("watched/acme.jar")).getParent();
        FolderWatch watch = follow(watched);

        Files.move(watched, folder.resolve("away"));
        settle(watch);

        assertThat(described("acme")).contains("1");
        assertThat(warnings).singleElement().asString().contains("watched", "stay as they are");
    }

    @Test
    void installsNothingAfterTheHostIsClosed() throws IOException {
        FolderWatch watch = follow(folder);
        host.close();

        version(JAR, 1, folder.resolve("acme.jar"));
        settle(watch);

        assertThat(host.plugins()).isEmpty();
    }

    @Test
    @Timeout(120)
    void pollsByItself() throws Exception {
        host.watch(folder, Duration.ofMillis(10));

        version(JAR, 1, folder.resolve("acme.jar"));

        while (described("acme").isEmpty()) {
            Thread.sleep(10);
        }
        assertThat(host.plugins()).extracting(Plugin::state).containsExactly(State.ACTIVE);
    }
}
