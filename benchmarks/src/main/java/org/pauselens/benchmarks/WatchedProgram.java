package org.pauselens.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.Arrays;

/** A JVM for {@link LiveBenchmark} to watch, which collects as its standard input tells it to. */
final class WatchedProgram implements AutoCloseable {
    private static final String SLOWLY = "slowly";
    private static final long SPACING_MILLIS = 257;

    static volatile byte[] garbage = new byte[0];

    private final Process process;
    private final BufferedReader answers;
    private final PrintStream orders;

    WatchedProgram(String collector) throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+Use" + collector + "GC",
                        "-Xms64m",
                        "-Xmx64m",
                        "-Xmn2m",
                        "-Xlog:disable",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WatchedProgram.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        answers = process.inputReader(UTF_8);
        orders = new PrintStream(process.getOutputStream(), true, UTF_8);
    }

    long pid() {
        return process.pid();
    }

    /** From now on it collects a few times a second, so that no pause is pushed out by the next. */
    void collectSlowly() {
        orders.println(SLOWLY);
    }

    /** Causes young collections, and returns how long the median one stopped the program. */
    double medianStopMillis(int collections) throws IOException {
        orders.println(collections);
        return Long.parseLong(answers.readLine()) / 1e6;
    }

    @Override
    public void close() {
        process.destroy();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String order = in.readLine(); order != null; order = in.readLine()) {
            while (order.equals(SLOWLY)) {
                System.gc();
                Thread.sleep(SPACING_MILLIS);
            }
            long[] stopsNanos = new long[Integer.parseInt(order)];
            Arrays.setAll(stopsNanos, index -> allocateUntilCollected());
            Arrays.sort(stopsNanos);
            System.out.println(stopsNanos[stopsNanos.length / 2]);
        }
    }

    private static long allocateUntilCollected() {
        WeakReference<Object> canary = new WeakReference<>(new Object());
        long beforeNanos;
        do {
            beforeNanos = System.nanoTime();
            garbage = new byte[4000];
        } while (!canary.refersTo(null));
        return System.nanoTime() - beforeNanos;
    }
}
