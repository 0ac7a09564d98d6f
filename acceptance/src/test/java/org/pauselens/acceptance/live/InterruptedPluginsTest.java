package org.pauselens.acceptance.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.Rule;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.CountPlugin;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** What a signal does to a process that is inside a plugin, and what a watch keeps of a plugin's failure. */
@Timeout(120)
class InterruptedPluginsTest {
    private static final Path LOG = Samples.own("g1.log");

    @TempDir
    Path folder;

    @Test
    void aWatchEndsWithItsReportAlthoughARuleHangs() throws Exception {
        Path jar = new JarBuilder().service(Rule.class, "acme.Spin").source("""
                package acme;
                import org.pauselens.api.spi.*;
                public class Spin implements Rule {
                    public String name() { return "spin"; }
                    public Check start(RuleContext context) {
                        System.err.println("stuck");
                        new java.util.concurrent.Semaphore(0).acquireUninterruptibly();
                        return null;
                    }
                }
                """).writeTo(folder.resolve("spin.jar"));
        ProcessBuilder watch = Product.process("watch", "--plugins", jar, LOG);
        watch.environment().put("PAUSELENS_OPTS", "-Dpauselens.call.limit=3600s");

        try (Watcher watcher = new Watcher(folder, watch)) {
            watcher.awaitText("stuck");
            Command done = watcher.interrupt();

            assertThat(done.status()).as(done.err()).isEqualTo(4);
            assertThat(done.err()).contains("incomplete: spin (", "gave no answer", "acme.Spin.start");
            assertThat(done.out()).contains("pause").containsIgnoringCase("incomplete");
        }
    }

    @Test
    void aPluginThatFailsDuringAWatchIsInItsReport() throws Exception {
        Path plugins = Files.createDirectory(folder.resolve("plugins"));

        try (Watcher watcher = new Watcher(folder, "--plugins", plugins, LOG)) {
            watcher.awaitText("GC\\(0\\)");
            Files.writeString(plugins.resolve("broken.jar"), "PK");
            watcher.awaitText("plugin broken: failed");
            Command done = watcher.interrupt();

            assertThat(done.status()).as(done.err()).isEqualTo(4);
            assertThat(done.out()).contains("broken.jar").containsIgnoringCase("incomplete");
        }
    }

    @Test
    void aCommandThatAskedForItFinishesAfterASignal() throws Exception {
        try (Watcher command = count("wait")) {
            command.awaitText("waiting");

            assertThat(command.interrupt()).isEqualTo(new Command(0, "stopped\n", "pauselens: waiting\n"));
        }
    }

    @Test
    void anyOtherIsNamedAndEnded() throws Exception {
        try (Watcher command = count("block")) {
            command.awaitText("waiting");
            Command done = command.interrupt();

            assertThat(done.status()).isEqualTo(143);
            assertThat(done.err()).contains("interrupted while waiting for count (counter.jar)");
        }
    }

    @Test
    void aSecondSignalEndsOneThatDoesNotFinish() throws Exception {
        try (Watcher command = count("ignore")) {
            command.awaitText("waiting");
            command.process.destroy();
            command.awaitText("still waiting for count \\(counter.jar\\)");

            assertThat(command.interrupt().status()).isEqualTo(143);
        }
    }

    private Watcher count(String then) throws IOException {
        Path jar = CountPlugin.named("count").writeTo(folder.resolve("counter.jar"));
        return new Watcher(folder, Product.process("--plugins", jar, "count", "--then", then, LOG));
    }
}
