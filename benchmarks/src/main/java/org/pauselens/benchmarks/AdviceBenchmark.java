package org.pauselens.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.pauselens.benchmarks.advice.AdviceTrial;
import org.pauselens.benchmarks.advice.Provocation;
import org.pauselens.benchmarks.advice.WorkloadRunner;
import org.pauselens.launcher.PauseLens;

/**
 * Whether the advice works: provokes each problem in {@code benchmarks/advice.tsv}, pastes the advice and runs again. The
 * arguments are rules to try; without any, all are. The logs stay in {@code benchmarks/target/advice}.
 */
public final class AdviceBenchmark {
    private AdviceBenchmark() {}

    /** Prints every trial, and then the tally. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> rules = List.of(arguments);
        List<Provocation> all = Provocation.readAll(Path.of("benchmarks/advice.tsv"));
        List<String> known = all.stream().map(Provocation::rule).distinct().toList();
        if (!known.containsAll(rules)) {
            System.err.println(
                    "usage: benchmarks/run advice [RULE]..., where RULE is one of: " + String.join(" ", known));
            System.exit(2);
        }
        Map<AdviceTrial.Effect, Integer> tally = new EnumMap<>(AdviceTrial.Effect.class);
        try (PauseLens lens = PauseLens.create()) {
            WorkloadRunner runner = new WorkloadRunner(lens, Path.of("benchmarks/target/advice"));
            for (Provocation provocation : all) {
                if (!rules.isEmpty() && !rules.contains(provocation.rule())) {
                    continue;
                }
                System.out.println(provocation);
                if (provocation.jdkHome().isEmpty()) {
                    System.out.println("  skipped: JAVA" + provocation.jdk() + "_HOME is not set");
                } else {
                    new AdviceTrial(runner, provocation).run().forEach(effect -> tally.merge(effect, 1, Integer::sum));
                }
            }
        }
        System.out.println("Command lines tried: " + tally);
    }
}
