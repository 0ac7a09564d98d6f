package org.pauselens.summary.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.pauselens.summary.Fixtures.MS;
import static org.pauselens.summary.Fixtures.report;
import static org.pauselens.summary.Fixtures.summarise;
import static org.pauselens.summary.Fixtures.young;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Report;
import org.pauselens.summary.Fixtures;

class ComparisonTest {
    private static Report run(int pauses, long weakMs) {
        List<Phase> phases = List.of(Phase.serial("Copy", 10 * MS), Phase.serial("Weak", weakMs * MS));
        Run run = Run.builder("gc.log")
                .last(Timestamp.ofUptime(pauses * Fixtures.SECOND))
                .build();
        return report(summarise(
                run,
                "loglinear",
                IntStream.range(0, pauses)
                        .mapToObj(
                                i -> young(i, (10 + weakMs) * MS).phases(phases).build())
                        .toList()));
    }

    @Test
    void findsNoChangeInALongerRunOfTheSameProgram() throws IOException {
        Diff diff = Comparison.of(run(1_000, 2), run(9_000, 2));
        assertThat(diff.verdict()).isEqualTo(DiffVerdict.INDISTINGUISHABLE);
        assertThat(diff.figures().stream().flatMapToDouble(figure -> figure.relativeChange().stream()))
                .hasSizeGreaterThanOrEqualTo(10)
                .allMatch(change -> Math.abs(change) < 1e-9);
        assertThat(diff.phases()).isEmpty();
    }

    @Test
    void namesThePhaseBehindAChange() throws IOException {
        assertThat(Comparison.of(run(100, 2), run(200, 8)).phases())
                .extracting(Contribution::path, Contribution::differenceNanos)
                .containsExactly(tuple(List.of("Weak"), 6 * MS));
    }

    @Test
    void saysWhichFiguresHaveTooFewPauses() throws IOException {
        assertThat(Comparison.of(run(50, 2), run(50, 2)).figures())
                .filteredOn(Diff.Figure::tooFewPauses)
                .extracting(Diff.Figure::key)
                .containsExactly("p99", "p999");
    }

    private static Report copyingUnder(String parent, int jdk, long copyMs) {
        Phase whole = Phase.serial(parent, copyMs * MS).withChildren(List.of(Phase.serial("Copy", copyMs * MS)));
        Run run = Run.builder("gc.log").jdkFeature(jdk).build();
        return report(summarise(
                run,
                "exact",
                List.of(young(1, copyMs * MS).phases(List.of(whole)).build())));
    }

    @Test
    void followsAPhaseThatAnotherJdkLogsUnderAnotherParent() throws IOException {
        Diff diff = Comparison.of(copyingUnder("Parallel", 8, 10), copyingUnder("Evacuate", 17, 7));
        assertThat(diff.phases())
                .extracting(Contribution::path, Contribution::baseNanos, Contribution::comparedNanos)
                .containsExactly(tuple(List.of("Evacuate", "Copy"), 10 * MS, 7 * MS));
        assertThat(diff.notes()).anyMatch(note -> note.contains("may name or divide phases differently"));
    }
}
