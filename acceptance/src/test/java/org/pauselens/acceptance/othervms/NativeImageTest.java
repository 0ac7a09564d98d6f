package org.pauselens.acceptance.othervms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;

class NativeImageTest {
    private static final long MB = 1 << 20;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1.500s] GC(0) Incremental GC (Collect on allocation) 64.00M->8.00M 4.200ms\nready\n"
                        + "[2.500s] GC(1) Full GC (java.lang.System.gc()) 9.00M->7.00M 30.000ms\n",
                "[1.500s] GC(0) Pause Incremental GC (Collect on allocation) 64.00M->8.00M 4.200ms\n"
                        + "[2.500s] GC(1) Pause Full GC (java.lang.System.gc()) 9.00M->7.00M 30.000ms\n",
                "[Incremental GC (CollectOnAllocation) 65536K->8192K, 0.0042000 secs]\nready\n"
                        + "[Full GC (java.lang.System.gc()) 9216K->7168K, 0.0300000 secs]\n",
                "[1500 msec: Incremental GC (CollectOnAllocation.Sometimes) 65536K->8192K, 0.0042000 secs]\n"
                        + "[2500 msec: Full GC (java.lang.System.gc()) 9216K->7168K, 0.0300000 secs]\n",
                """
                [[7000000000 GC: before  epoch: 1  cause: CollectOnAllocation]
                [Incremental GC (CollectOnAllocation) 65536K->8192K, 0.0042000 secs]
                 [7004300000 GC: after   epoch: 1  cause: CollectOnAllocation  policy: adaptive  type: incremental
                  collection time: 4200000 nanoSeconds]]
                [[8000000000 GC: before  epoch: 2  cause: java.lang.System.gc()Heap:
                  Young generation: 1]
                 [8030100000 GC: after   epoch: 2  cause: java.lang.System.gc()  policy: adaptive  type: completeHeap:
                  [GC nanoseconds:
                    collection: 30000000
                      rootScan: 1000]]]
                """
            })
    void everyFormGivesTheSamePauses(String log) throws IOException {
        TextReading read = new TextReading(log);

        assertThat(read.only().run().vm()).hasValue("Native Image");
        assertThat(read.only().run().collector()).hasValue("Serial");
        assertThat(read.pauses)
                .extracting(pause -> pause.kind() + " " + pause.cause().orElseThrow() + " " + pause.durationNanos())
                .containsExactly("Young Allocation Failure 4200000", "Full System.gc() 30000000");
        assertThat(read.pauses.get(0).heap()).hasValue(Occupancy.of(64 * MB, 8 * MB));
        assertThat(read.only().warnings()).isEmpty();
    }

    @Test
    void aVerboseLogGivesTheHeapsLimitAndItsSpacesAndWarnsOfACut() throws IOException {
        TextReading read = new TextReading("""
                [1.000s] GC(0) Using Serial GC
                [1.000s] GC(0)   Maximum heap size: 512M
                [1.000s] GC(0) Collect on allocation
                [1.004s] GC(0)   Eden: 60.00M->0.00M
                [1.004s] GC(0)   Old: 4.00M->8.00M
                [1.004s] GC(0)   Free: 0.00M->56.00M
                [1.004s] GC(0) Full GC (Collect on allocation) 64.00M->8.00M 4.000ms
                [2.000s] GC(1) Collect on allocation
                """);

        assertThat(read.only().run().maxHeapBytes()).hasValue(512 * MB);
        assertThat(read.pauses.get(0).start().orElseThrow().uptimeNanos()).hasValue(1_000_000_000);
        assertThat(read.pauses.get(0).spaces()).containsOnlyKeys("Eden", "Old");
        assertThat(read.only().warnings()).singleElement().asString().contains("cut off");
    }

    private static String fullCollections(IntStream ids) {
        return ids.mapToObj(id -> "[" + (id + 1) + ".000s] GC(" + id
                        + ") Full GC (Collect on allocation) 64.00M->8.00M 30" + id % 10 + ".000ms\n")
                .collect(Collectors.joining());
    }

    @Test
    void skippedIdsAreAGapAndARestartIsANewRun() throws IOException {
        assertThat(new TextReading(fullCollections(IntStream.of(0, 1, 5, 6)))
                        .only()
                        .coverage()
                        .missingCollections())
                .hasValue(3);
        assertThat(new TextReading(fullCollections(IntStream.range(0, 5))
                                + fullCollections(IntStream.range(0, 3)).replace("64.", "63."))
                        .counts())
                .containsExactly(5L, 3L);
    }

    @Test
    void onlySymptomsAreFoundAndOnlyItsOwnOptionsAreAdvised() throws IOException {
        RunSummary run = new TextReading(fullCollections(IntStream.range(0, 30))).only();

        assertThat(run.findings()).extracting(Finding::rule).containsExactlyInAnyOrder("gc-overhead", "pause-goal");
        assertThat(run.findings().stream()
                        .flatMap(finding -> finding.advice().stream())
                        .flatMap(text -> Stream.of(text.split("\\.? |\\.$|, "))))
                .filteredOn(word -> word.startsWith("-"))
                .containsExactlyInAnyOrder("-Xmx", "-XX:MaximumHeapSizePercent", "--gc=G1");
        assertThat(run.missingDetail()).isEmpty();
    }
}
