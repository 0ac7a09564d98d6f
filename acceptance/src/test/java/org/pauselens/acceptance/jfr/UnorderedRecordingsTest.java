package org.pauselens.acceptance.jfr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.serializers.JfrEvent;
import org.pauselens.serializers.JfrEventType;
import org.pauselens.serializers.JfrTypeManager;
import org.pauselens.serializers.JfrWriter;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.RecordedRun;

/** Recordings with a JVM's event types, made to order. */
class UnorderedRecordingsTest {
    private static final long MS = 1_000_000;
    private static final JfrEventType PAUSE = phase("jdk.GCPhasePause");
    private static final JfrEventType LEVEL = phase("jdk.GCPhasePauseLevel1");
    private static final JfrEventType SUMMARY = JfrEventType.instant("jdk.TenuringDistribution", "Ages")
            .addInt("gcId", "Id")
            .build();
    private static final JfrEventType COLLECTION = JfrEventType.timed("jdk.GarbageCollection", "Collection")
            .addInt("gcId", "Id")
            .addString("name", "Name")
            .addNanos("sumOfPauses", "Sum")
            .addNanos("longestPause", "Longest")
            .build();

    @TempDir
    Path folder;

    private JfrWriter writer;

    @Test
    void aRemarkRecordedChunksLaterStillComesInItsPlace() throws IOException {
        RecordedRun run = read(() -> {
            writer.newEvent(SUMMARY).begin(1000 * MS).putInt(1).commit();
            young(2, 3000);
            young(0, 900);
            young(3, 9000);
            writer.rotate();
            young(4, 20_000);
            writer.rotate();
            collection(1, "G1Old", 1000, 29_000, 3, 2);
            span(PAUSE, 1, 29_000, 1, "Pause Cleanup");
            span(LEVEL, 1, 1500, 1, "Preclean SoftReferences");
            span(PAUSE, 1, 2000, 2, "Pause Remark");
        });

        assertThat(run.pauses())
                .extracting(pause -> pause.id().orElseThrow() + " " + pause.kind() + " "
                        + pause.phases().size())
                .containsExactly("0 Young 1", "1 Remark 0", "2 Young 1", "3 Young 1", "4 Young 1", "1 Cleanup 0");
        assertThat(run.events(ConcurrentPhase.class)).singleElement().matches(ConcurrentPhase::isCycle);
        assertThat(run.warnings()).isEmpty();
    }

    @Test
    void aSumOfSeveralPausesIsNotPassedOffAsOne() throws IOException {
        RecordedRun run = read(() -> {
            collection(0, "G1New", 100, 4, 4, 4);
            collection(1, "G1Old", 104, 500, 7, 5);
        });

        assertThat(Runs.nanos(run)).containsExactly(4 * MS);
        assertThat(run.warnings()).singleElement().asString().contains("7.0 ms", "jdk.GCPhasePause");
    }

    @ParameterizedTest
    @ValueSource(ints = {30_000, Integer.MAX_VALUE})
    void manyCollectionsAreReadInASmallHeap(int collectionsPerChunk) throws Exception {
        int count = 200_000;
        Path file = write(() -> {
            writer.newEvent(SUMMARY).begin(0).putInt(count).commit(); // A cycle that never ends.
            for (int block = 0; block < count; block += 1000) {
                for (int id = block + 999; id >= block; id--) {
                    young(id, id * 10L);
                }
                if (block > 0 && block % collectionsPerChunk == 0) {
                    writer.rotate();
                }
            }
        });
        ProcessBuilder report = Product.process("report", "--format", "json", file);
        report.environment().put("PAUSELENS_OPTS", "-Xmx64m");

        Command result = Command.run(report);

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.out()).containsPattern("\"count\": ?" + count + ",").containsPattern("\"warnings\": ?\\[]");
        assertThat(result.out()).doesNotContain("out of order");
    }

    private interface Script {
        void run() throws IOException;
    }

    private void young(int id, long atMillis) {
        collection(id, "G1New", atMillis, 5, 5, 5);
        span(LEVEL, id, atMillis + 1, 1, "Weak Processing");
        span(PAUSE, id, atMillis, 5, "GC Pause");
    }

    private void collection(int id, String name, long atMillis, long millis, long sumMillis, long longestMillis) {
        JfrEvent event = writer.newEvent(COLLECTION).begin(atMillis * MS, millis * MS);
        event.putInt(id)
                .putString(name)
                .putLong(sumMillis * MS)
                .putLong(longestMillis * MS)
                .commit();
    }

    private void span(JfrEventType type, int id, long atMillis, long millis, String name) {
        writer.newEvent(type)
                .begin(atMillis * MS, millis * MS)
                .putInt(id)
                .putString(name)
                .commit();
    }

    private static JfrEventType phase(String name) {
        return JfrEventType.timed(name, name)
                .addInt("gcId", "Id")
                .addString("name", "Name")
                .build();
    }

    private RecordedRun read(Script script) throws IOException {
        return Runs.read(write(script)).get(0);
    }

    private Path write(Script script) throws IOException {
        Path file = folder.resolve("made.jfr");
        try (OutputStream out = Files.newOutputStream(file)) {
            writer = JfrWriter.builder(out, new JfrTypeManager())
                    .eventTypes(PAUSE, LEVEL, SUMMARY, COLLECTION)
                    .start(Instant.EPOCH.atOffset(ZoneOffset.UTC))
                    .chunkBytes(1 << 30)
                    .open();
            script.run();
            writer.close();
        }
        return file;
    }
}
