package org.pauselens.acceptance.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Needs;

/** An {@link Allocator} in a JVM of its own, with a log of its own. */
final class Target implements AutoCloseable {
    private static final Pattern PAUSE = Pattern.compile("(GC\\(\\d+\\)) Pause .* ([\\d.]+)ms");

    final Process process;
    private final Path jdk;
    private final Path ownLog;
    private final BufferedReader answers;

    Target(Path jdk, Path folder, String... flags) throws IOException {
        this(List.of(), jdk, folder, flags);
    }

    Target(List<String> wrapper, Path jdk, Path folder, String... flags) throws IOException {
        Needs.require(Files.exists(Path.of("/proc/self/status")), "Linux");
        this.jdk = jdk;
        ownLog = folder.resolve("own.log");
        List<String> words = new ArrayList<>(wrapper);
        words.addAll(List.of(
                jdk.resolve("bin/java").toString(),
                "-XX:+UseG1GC",
                "-XX:ParallelGCThreads=2",
                "-Xms64m",
                "-Xmx64m",
                "-Xmn4m"));
        words.add("-Xlog:gc:file=" + ownLog + "::filecount=0");
        words.addAll(List.of(flags));
        words.addAll(List.of("-cp", JarBuilder.locationOf(Allocator.class).toString(), Allocator.class.getName()));
        process = new ProcessBuilder(words).redirectErrorStream(true).start();
        answers = process.inputReader(UTF_8);
        assertThat(answers.readLine()).isEqualTo("ready");
    }

    /** The JVM's id, which is not that of a wrapper. */
    long pid() {
        return process.children().findFirst().orElse(process.toHandle()).pid();
    }

    /** Has it collect, and returns those pauses as its own log has them. It must have printed nothing else. */
    List<String> collect(int times) throws IOException {
        int before = Files.readString(ownLog).length();
        process.getOutputStream().write((times + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
        assertThat(answers.readLine()).isEqualTo("done");
        return PAUSE.matcher(Files.readString(ownLog).substring(before))
                .results()
                .map(pause -> pause.group(1) + " " + pause.group(2))
                .toList();
    }

    /** What {@code VM.log list} says of its outputs. */
    String outputs() throws Exception {
        String list = Command.run(jdk.resolve("bin/jcmd"), process.pid(), "VM.log", "list")
                .out();
        return list.substring(list.indexOf("Log output configuration:"));
    }

    List<Path> watchersFolders() throws IOException {
        boolean isWrapped = pid() != process.pid();
        String name = "pauselens-watch-" + (isWrapped ? "" : pid() + "-");
        try (Stream<Path> files = Files.list(Path.of(isWrapped ? "/proc/" + pid() + "/root/tmp" : "/tmp"))) {
            return files.filter(file -> file.getFileName().toString().startsWith(name))
                    .toList();
        }
    }

    /** Waits until the JVM logs for a watcher, and returns that one's folder. */
    Path awaitLogFor(Watcher watcher) throws Exception {
        return watcher.await(() -> watchersFolders().stream()
                .filter(folder -> folder.toString().contains("-" + watcher.process.pid() + "-")
                        && Files.exists(folder.resolve("gc.log")))
                .findFirst());
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
        process.onExit().join();
    }
}
