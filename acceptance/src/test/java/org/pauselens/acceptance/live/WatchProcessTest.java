package org.pauselens.acceptance.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Product;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

@Timeout(600)
class WatchProcessTest {
    private static final Path JDK = Path.of(System.getProperty("java.home"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void seesEveryPauseThroughRotationAndLeavesTheJvmAsItWas(int feature) throws Exception {
        try (Target target = new Target(Needs.jdk(feature), folder, "-XX:MaxGCPauseMillis=77")) {
            String outputs = target.outputs();
            try (Watcher watcher = new Watcher(folder, "--format", "json", target.process.pid())) {
                Path log = target.awaitLogFor(watcher);
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(log)))
                        .isEqualTo("rwx------");
                List<String> expected = new ArrayList<>();
                while (!Files.exists(log.resolve("gc.log.0"))) {
                    expected.addAll(target.collect(200));
                }
                expected.addAll(target.collect(5));

                Command done = watcher.interrupt();

                assertThat(done.status()).as(done.err()).isZero();
                assertThat(done.err()).doesNotContain("warning");
                assertThat(Watcher.pauses(done.err())).isEqualTo(expected);
                JsonNode run = new ObjectMapper().readTree(done.out()).at("/runs/0");
                assertThat(run.at("/pauses/count").asInt()).isEqualTo(expected.size());
                assertThat(run.at("/jvm/feature").asInt()).isEqualTo(feature);
                assertThat(run.at("/jvm/maxHeapBytes").asLong()).isEqualTo(64 << 20);
                assertThat(run.at("/jvm/flags/MaxGCPauseMillis").asString()).isEqualTo("77");
                assertThat(run.at("/prescription/remove").toString())
                        .as("from its arguments")
                        .contains("-Xmn4m");
            }
            assertThat(target.outputs()).isEqualTo(outputs);
            assertThat(target.watchersFolders()).isEmpty();
        }
    }

    @Test
    void writesItsReportWhenTheReaderOfItsLinesGoesAway() throws Exception {
        Path report = folder.resolve("r.txt");
        try (Target target = new Target(JDK, folder)) {
            Process watch = Product.process("watch", "-o", report, target.process.pid())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                BufferedReader lines = watch.inputReader();
                while (watch.isAlive() && !lines.ready()) {
                    target.collect(1);
                    Thread.sleep(50);
                }
                assertThat(lines.readLine()).contains("GC(");
                lines.close(); // As "head -1" does.
                while (!watch.waitFor(50, TimeUnit.MILLISECONDS)) {
                    target.collect(1);
                }

                assertThat(watch.exitValue()).isZero();
                assertThat(report).content().contains("pid " + target.process.pid(), "Young");
                assertThat(target.watchersFolders()).isEmpty();
            } finally {
                watch.destroy();
            }
        }
    }

    @Test
    void clearsWhatAKilledWatcherLeftButNotALivingOnesOutput() throws Exception {
        try (Target target = new Target(JDK, folder)) {
            String outputs = target.outputs();
            long pid = target.process.pid();
            try (Watcher living = new Watcher(folder, "--fail-on", "count>1", pid);
                    Watcher killed = new Watcher(folder, pid)) {
                Path kept = target.awaitLogFor(living);
                Path left = target.awaitLogFor(killed);
                killed.process.destroyForcibly().waitFor();
                assertThat(target.outputs()).contains(left.toString());

                Command quiet = Product.run("watch", "--duration", "100ms", pid);

                assertThat(quiet.status()).as(quiet.err()).isZero();
                assertThat(target.outputs()).contains(kept.toString()).doesNotContain(left.toString());
                assertThat(target.watchersFolders()).containsExactly(kept);
                List<String> expected = target.collect(3);
                Command done = living.interrupt();
                assertThat(Watcher.pauses(done.out())).isEqualTo(expected);
                assertThat(done.status())
                        .as("the condition's status, not the signal's")
                        .isEqualTo(1);
            }
            assertThat(target.outputs()).isEqualTo(outputs);
        }
    }

    @Test
    void reportsOnAJvmThatDies() throws Exception {
        try (Target target = new Target(JDK, folder, "-Xrs", "-XX:-UsePerfData");
                Watcher watcher = new Watcher(folder, target.process.pid())) {
            target.awaitLogFor(watcher);
            List<String> expected = target.collect(3);
            watcher.awaitText("Full");
            target.process.destroyForcibly();

            Command done = watcher.end();

            assertThat(done.status()).isZero();
            assertThat(done.err()).contains("the JVM has ended");
            assertThat(done.out()).contains(expected.size() + " pauses");
            assertThat(target.watchersFolders()).isEmpty();
            Files.deleteIfExists(Path.of("/tmp/.java_pid" + target.process.pid()));
        }
    }

    @Test
    void sendsNoSignalToAJvmThatForbidsAttachingOrWouldDieOfIt() throws Exception {
        try (Target target = new Target(JDK, folder, "-XX:+DisableAttachMechanism", "-XX:-UsePerfData")) {
            assertRefused(target.process, "runs with -XX:+DisableAttachMechanism");
            assertThat(target.collect(1)).isNotEmpty();
        }
        try (Target target = new Target(JDK, folder, "-Xrs")) {
            Files.delete(Path.of("/tmp/.java_pid" + target.process.pid()));
            assertRefused(target.process, "-Xrs");
        }
    }

    @Test
    void leavesAProgramThatIsNoJvmAlone() throws Exception {
        Process sleeper = new ProcessBuilder("sleep", "600").start();
        try {
            assertRefused(sleeper, "sleep is not a HotSpot JVM");
        } finally {
            sleeper.destroy();
        }
        sleeper.waitFor();
        assertThat(Product.run("watch", sleeper.pid()).err()).contains("there is no such process");
    }

    @Test
    void saysWhoseProcessItIs() throws Exception {
        Assumptions.assumeTrue(
                System.getProperty("user.name").equals("root"), "only root can start another user's process");
        Process sleeper =
                new ProcessBuilder(Needs.program("setpriv").toString(), "--reuid=65534", "sleep", "600").start();
        try {
            assertRefused(sleeper, "belongs to another user");
        } finally {
            sleeper.destroy();
        }
    }

    @Test
    void tellsHowToWatchJdk8() throws Exception {
        Path jdk = Needs.jdk(8);
        Path source = Files.writeString(
                folder.resolve("Idle.java"),
                "class Idle { public static void main(String[] a) throws Exception { System.in.read(); } }");
        assertThat(Command.run(jdk.resolve("bin/javac"), source).status()).isZero();
        Process old = new ProcessBuilder(jdk.resolve("bin/java").toString(), "-cp", folder.toString(), "Idle").start();
        try {
            assertRefused(old, "runs JDK 8");
        } finally {
            old.destroy();
        }
    }

    /** A service with systemd's PrivateTmp has only its own files; a container has its own process ids too. */
    @ParameterizedTest
    @ValueSource(strings = {"--mount", "--mount-proc --pid"})
    void reachesAJvmThatHasItsOwnTmp(String namespaces) throws Exception {
        List<String> wrapper = new ArrayList<>(List.of(Needs.program("unshare").toString(), "--kill-child"));
        wrapper.addAll(List.of(namespaces.split(" ")));
        Assumptions.assumeTrue(
                Command.run(Stream.concat(wrapper.stream(), Stream.of("true")).toArray())
                                .status()
                        == 0,
                "this user may not make namespaces");
        String script = """
                exec 3<"$1" 4<"$2" && mount -t tmpfs none /tmp && mkdir -p "$1" "$2" &&
                mount -c --bind /proc/self/fd/3 "$1" && mount -c --bind /proc/self/fd/4 "$2" && cd / && shift 2 && exec "$@"
                """;
        wrapper.addAll(List.of(
                "sh",
                "-c",
                script,
                "sh",
                folder.toString(),
                JarBuilder.locationOf(Allocator.class).toString()));
        try (Target target = new Target(wrapper, JDK, folder);
                Watcher watcher = new Watcher(folder, target.pid())) {
            assertThat(target.awaitLogFor(watcher)).exists();
            List<String> expected = target.collect(3);
            assertThat(Watcher.pauses(watcher.interrupt().out())).isEqualTo(expected);
            assertThat(target.watchersFolders()).isEmpty();
        }
    }

    @Test
    void worksFromTheRuntimeImage() throws Exception {
        Path image = folder.resolve("image");
        assertThat(Product.run("image", image).status()).isZero();
        try (Target target = new Target(JDK, folder)) {
            ProcessBuilder builder = new ProcessBuilder(
                    image.resolve("bin/pauselens").toString(), "watch", "--prometheus", "0", "" + target.process.pid());
            builder.environment().clear();
            try (Watcher watcher = new Watcher(folder, builder)) {
                target.awaitLogFor(watcher);
                List<String> expected = target.collect(3);
                assertThat(Watcher.pauses(watcher.interrupt().out())).isEqualTo(expected);
            }
        }
    }

    private static void assertRefused(Process process, String reason) throws Exception {
        Command refused = Product.run("watch", process.pid());
        assertThat(refused.status()).isEqualTo(3);
        assertThat(refused.err()).contains("pid " + process.pid() + ": ", reason);
        assertThat(process.isAlive()).isTrue();
    }
}
