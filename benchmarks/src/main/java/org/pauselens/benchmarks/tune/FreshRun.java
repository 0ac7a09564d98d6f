package org.pauselens.benchmarks.tune;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One run of a program, measured apart from pauselens: the JVM's main class is this one, which calls the program and then
 * asks Linux for the CPU time of the collector's threads.
 *
 * @param hasTrouble whether G1 logged a full collection or an evacuation failure
 */
public record FreshRun(double seconds, double collectorSeconds, boolean hasTrouble) {
    private static final String ANSWER = "collector nanos ";

    /** Runs the class and arguments that it is given. */
    public static void main(String[] program) throws ReflectiveOperationException, IOException {
        Class.forName(program[0]).getMethod("main", String[].class).invoke(null, (Object)
                Arrays.copyOfRange(program, 1, program.length));
        long nanos = 0;
        for (File thread : Objects.requireNonNull(new File("/proc/self/task").listFiles())) {
            try {
                if (Files.readString(thread.toPath().resolve("comm"))
                        .matches("(?s)(GC Thread|G1 |Z|Shenandoah|VM Thread).*")) {
                    nanos += Long.parseLong(Files.readString(thread.toPath().resolve("schedstat"))
                            .split(" ", 2)[0]);
                }
            } catch (IOException e) {
                // A compiler thread has just ended.
            }
        }
        System.out.println(ANSWER + nanos);
    }

    /** Nothing if the program fails or takes longer than the limit. */
    public static Optional<FreshRun> of(List<String> flags, String classPath, List<String> program, double limitSeconds)
            throws IOException, InterruptedException {
        Path output = Files.createTempFile("pauselens-benchmark-", ".out");
        ProcessBuilder builder = new ProcessBuilder(java(), "-Xlog:gc", "-cp", classPath);
        builder.command().addAll(flags);
        builder.command().add(FreshRun.class.getName());
        builder.command().addAll(program);
        long startNanos = System.nanoTime();
        Process process = builder.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        process.waitFor(Math.round(limitSeconds * 1e3), TimeUnit.MILLISECONDS);
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        process.destroyForcibly().waitFor();
        String text = Files.readString(output, ISO_8859_1);
        Files.delete(output);
        boolean hasTrouble = Stream.of("Pause Full", "To-space exhausted", "Evacuation Failure")
                .anyMatch(text::contains);
        return text.lines()
                .filter(line -> line.startsWith(ANSWER))
                .map(line -> new FreshRun(seconds, Long.parseLong(line.substring(ANSWER.length())) / 1e9, hasTrouble))
                .findFirst();
    }

    /** The JDK that runs the benchmark. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }
}
