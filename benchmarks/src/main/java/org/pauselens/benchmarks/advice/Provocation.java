package org.pauselens.benchmarks.advice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.pauselens.api.spi.Quantity;

/**
 * A way to make a rule fire: one row of {@code benchmarks/advice.tsv}.
 *
 * @param action a part of an argument that the action on trial adds or removes
 * @param cpus how many the JVM may use, or "all"
 */
public record Provocation(
        String rule,
        String action,
        NamedCost cost,
        int jdk,
        String cpus,
        List<String> flags,
        List<String> workload,
        Optional<Duration> goal) {

    public static List<Provocation> readAll(Path table) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> of(line.split("\t", -1)))
                .toList();
    }

    private static Provocation of(String[] cells) {
        return new Provocation(
                cells[0],
                cells[1],
                NamedCost.valueOf(cells[2].toUpperCase(Locale.ROOT).replace('-', '_')),
                Integer.parseInt(cells[3]),
                cells[4],
                List.of(cells[5].split(" ")),
                List.of(cells[6].split(" ")),
                Optional.of(cells[7])
                        .filter(goal -> !goal.equals("-"))
                        .map(goal -> Duration.ofNanos((long) Quantity.DURATION.parse(goal))));
    }

    /** The JDK that {@code JAVA<n>_HOME} names, else the running one if it is of that release. */
    public Optional<String> jdkHome() {
        return Optional.ofNullable(System.getenv("JAVA" + jdk + "_HOME"))
                .or(() -> Optional.of(System.getProperty("java.home"))
                        .filter(home -> Runtime.version().feature() == jdk));
    }

    @Override
    public String toString() {
        return rule + " on JDK " + jdk + ": " + String.join(" ", flags) + " Workload " + String.join(" ", workload);
    }
}
