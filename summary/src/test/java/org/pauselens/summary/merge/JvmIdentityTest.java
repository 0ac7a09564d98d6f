package org.pauselens.summary.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.summary.Fixtures.MS;
import static org.pauselens.summary.Fixtures.SECOND;

import java.io.IOException;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.Fixtures;
import org.pauselens.summary.Summary;

class JvmIdentityTest {
    private static final long START_EPOCH_NANOS = 1_700_000_000 * SECOND;

    /** A stretch of a replica that collects each second, whose seed decides only the microseconds of its pauses. */
    private static Summary replica(String name, long seed, long startEpochNanos, int fromId, int toId) {
        Random random = new Random(seed);
        List<Pause> pauses = IntStream.range(0, toId)
                .mapToObj(id -> Pause.builder("Young", 5 * MS + random.nextInt(500) * 1_000L)
                        .id(id)
                        .start(Timestamp.of(id * SECOND, startEpochNanos + id * SECOND, ZoneOffset.UTC))
                        .build())
                .toList()
                .subList(fromId, toId);
        Run run = Run.builder(name)
                .first(pauses.get(0).start().orElseThrow())
                .last(pauses.get(pauses.size() - 1).start().orElseThrow())
                .build();
        return Fixtures.summarise(run, "loglinear", pauses);
    }

    private static Summary dump(String name, int fromId, int toId) {
        return replica(name, 1, START_EPOCH_NANOS, fromId, toId);
    }

    /** Only one run stays in memory, so the others pass through the temporary file. */
    private static RunSummary merged(Summary... runs) throws IOException {
        try (Merger merger = new Merger(1)) {
            for (Summary run : runs) {
                merger.add(run);
            }
            return merger.result().get(0);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "0, 4000", "4990, 5000", "2000, 2200"})
    void aPartOfARunGivesWayToTheWholeThatComesLater(int fromId, int toId) throws IOException {
        RunSummary merged = merged(dump("part", fromId, toId), dump("whole", 0, 5000));

        assertThat(merged.pauses().orElseThrow().count()).isEqualTo(5000);
        assertThat(merged.warnings()).containsExactly("part: the same JVM as whole, so it is counted once, from whole");
        assertThat(merged.coverage().isComplete()).isTrue();
    }

    @Test
    void dumpsThatOverlapCountOnceAndAreIncomplete() throws IOException {
        RunSummary merged = merged(dump("early", 0, 100), dump("late", 50, 150));

        assertThat(merged.pauses().orElseThrow().count()).isEqualTo(100);
        assertThat(merged.coverage().reasons()).singleElement().asString().contains("lacks some of its pauses");
    }

    @Test
    void dumpsThatFollowEachOtherBothCount() throws IOException {
        RunSummary merged = merged(dump("early", 0, 100), dump("late", 100, 150));

        assertThat(merged.pauses().orElseThrow().count()).isEqualTo(150);
        assertThat(merged.warnings()).isEmpty();
    }

    @Test
    void whatCannotBeToldIsCountedAndNamed() throws IOException {
        RunSummary merged = merged(dump("whole", 0, 5000), dump("glimpse", 2001, 2004));

        assertThat(merged.members()).hasSize(2);
        assertThat(merged.warnings()).singleElement().asString().startsWith("glimpse: may be the same JVM as whole");
    }

    @Test
    void replicasThatStartedInOneMillisecondAreAllCounted() throws IOException {
        Summary[] fleet = IntStream.range(0, 300)
                .mapToObj(i -> replica("jvm" + i, i, START_EPOCH_NANOS, 0, 2 + i % 7))
                .toArray(Summary[]::new);

        assertThat(merged(fleet).members()).hasSize(300);
    }

    @Test
    void equalPausesAtOtherDatesAreOfAnotherJvm() throws IOException {
        RunSummary merged = merged(dump("a", 0, 50), replica("b", 1, START_EPOCH_NANOS + 2 * MS, 0, 50));

        assertThat(merged.members()).hasSize(2);
        assertThat(merged.warnings()).isEmpty();
    }
}
