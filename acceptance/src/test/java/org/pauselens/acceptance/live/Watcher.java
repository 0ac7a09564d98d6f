package org.pauselens.acceptance.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Product;

/** The command {@code watch}, running. */
final class Watcher implements AutoCloseable {
    private static final Pattern PAUSE = Pattern.compile("(?m)^\\S+  (GC\\(\\d+\\)) +([\\d.]+) ms  ");

    final Process process;
    private final Path out;
    private final Path err;

    Watcher(Path folder, Object... arguments) throws IOException {
        this(
                folder,
                Product.process(
                        Stream.concat(Stream.of("watch"), Stream.of(arguments)).toArray()));
    }

    Watcher(Path folder, ProcessBuilder builder) throws IOException {
        out = Files.createTempFile(folder, "watch", ".out");
        err = Files.createTempFile(folder, "watch", ".err");
        process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    }

    static List<String> pauses(String lines) {
        return PAUSE.matcher(lines)
                .results()
                .map(pause -> pause.group(1) + " " + pause.group(2))
                .toList();
    }

    /** Asks until there is an answer, for as long as the watcher lives. */
    <T> T await(Callable<Optional<T>> question) throws Exception {
        for (; ; Thread.sleep(20)) {
            boolean wasAlive = process.isAlive();
            Optional<T> answer = question.call();
            if (answer.isPresent()) {
                return answer.get();
            }
            assertThat(wasAlive).as(Files.readString(err)).isTrue();
        }
    }

    /** Waits until it has printed something, and returns that. */
    String awaitText(String regex) throws Exception {
        Pattern pattern = Pattern.compile(regex);
        return await(() -> pattern.matcher(
                        new String(Files.readAllBytes(out), UTF_8) + new String(Files.readAllBytes(err), UTF_8))
                .results()
                .map(match -> match.group())
                .findFirst());
    }

    /** Sends SIGTERM, which a JVM treats as Ctrl-C. SIGINT itself is ignored if the build runs in the background. */
    Command interrupt() throws Exception {
        process.destroy();
        return end();
    }

    Command end() throws Exception {
        return new Command(process.waitFor(), Files.readString(out), Files.readString(err));
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
