package org.pauselens.benchmarks;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the JMH methods of one class, briefly, and prints them as ratios to one another. */
final class Jmh {
    private final Map<String, RunResult> results = new HashMap<>();

    private Jmh() {}

    static Jmh run(Class<?> benchmarks) throws RunnerException {
        System.err.println("Running " + benchmarks.getSimpleName() + ", about 15 s for each method");
        OptionsBuilder options = new OptionsBuilder();
        options.include(Pattern.quote(benchmarks.getName() + "."))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(2)
                .warmupIterations(4)
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(8)
                .measurementTime(TimeValue.milliseconds(500))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        Jmh jmh = new Jmh();
        for (RunResult result : new Runner(options.build()).run()) {
            String name = result.getParams().getBenchmark();
            jmh.results.put(name.substring(name.lastIndexOf('.') + 1), result);
        }
        return jmh;
    }

    /** Prints a line for the peer and for each of the other methods. */
    void printRatios(String peer, String... methods) {
        print(peer, peer);
        for (String method : methods) {
            print(method, peer);
        }
    }

    private void print(String method, String peer) {
        RunResult result = result(method);
        double nanos = result.getPrimaryResult().getScore();
        System.out.printf(
                Locale.ROOT,
                "%-24s %9.2f +- %.2f ns/op %9.3f B/op %7.2f x %s%n",
                method,
                nanos,
                result.getPrimaryResult().getScoreError(),
                Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getScore(),
                nanos / result(peer).getPrimaryResult().getScore(),
                peer);
    }

    private RunResult result(String method) {
        return Objects.requireNonNull(results.get(method), method);
    }
}
