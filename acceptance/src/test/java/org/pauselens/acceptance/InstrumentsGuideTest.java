package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;
import org.pauselens.histograms.AgeTable;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.phases.G1GCPhaseTimes;
import org.pauselens.phases.G1ParallelPhase;
import org.pauselens.phases.G1SerialPhase;
import org.pauselens.phases.HotSpotSink;
import org.pauselens.phases.ParallelPhase;
import org.pauselens.phases.PhaseRecorder;
import org.pauselens.phases.PhaseTimer;
import org.pauselens.phases.SerialPhase;
import org.pauselens.phases.WorkerDataArray;

/** The programs of docs/instruments.md. */
class InstrumentsGuideTest {
    private static void sortFiles(RunListener listener) {
        PhaseRecorder recorder = new PhaseRecorder(4);
        SerialPhase compact = recorder.serial("Compact");
        ParallelPhase sort = compact.parallel("Sort");
        WorkerDataArray keys = sort.workItem("Keys");
        recorder.remainder("Other");
        recorder.addListener(listener);

        for (int round = 0; round < 10; round++) {
            recorder.startPause();
            try (PhaseTimer whole = compact.time()) {
                IntStream.range(0, 4).parallel().forEach(worker -> {
                    try (PhaseTimer part = sort.time(worker)) {
                        long[] sorted =
                                new Random(worker).longs(10_000).sorted().toArray();
                        keys.set(worker, sorted.length);
                    }
                });
            }
            recorder.endPause("Compaction");
        }
    }

    @Test
    void ownPhasesGoToASink(@TempDir Path folder) throws IOException {
        Path log = folder.resolve("engine.log");
        Run run = Run.builder("engine").build();
        SinkContext context = SinkContext.standalone(Options.of("file", log.toString()));
        try (PhaseTimeSink.Session session = new HotSpotSink().open(context)) {
            RunListener listener = session.startRun(run);
            sortFiles(listener);
            listener.onEnd(run);
            session.finish();
        }
        assertThat(HotSpotSinkTest.read(log).get(0).pauses())
                .hasSize(10)
                .allMatch(pause -> pause.kind().equals("Compaction"));
    }

    @Test
    void ownPhasesGoToAReport() throws IOException {
        Run run = Run.builder("engine").build();
        try (PauseLens lens = PauseLens.create()) {
            Analysis analysis = lens.analysis().events(source -> {
                RunListener listener = source.startRun(run);
                sortFiles(listener);
                listener.onEnd(run);
            });
            String json = lens.format(analysis.run(), "json");
            assertThat(json).containsPattern("\"Keys\": ?400000");
        }
    }

    @Test
    void g1sTreeDerivesItsRemainders() {
        G1GCPhaseTimes times = new G1GCPhaseTimes(2);
        times.startPause();
        times.record(G1ParallelPhase.GC_WORKER_START, 0, 1_000_000);
        times.record(G1ParallelPhase.OBJECT_COPY, 0, 3_000_000);
        times.record(G1ParallelPhase.GC_WORKER_END, 0, 5_000_000);
        times.record(G1SerialPhase.EVACUATE_COLLECTION_SET, 4_200_000);
        Pause pause = times.endPause("Young (Normal)");
        double otherMillis = times.averageMillis(G1ParallelPhase.GC_WORKER_OTHER); // 1.0

        assertThat(otherMillis).isEqualTo(1.0);
        assertThat(pause.phases().stream().mapToLong(Phase::durationNanos).sum())
                .isEqualTo(pause.durationNanos());
    }

    @Test
    void workersAgeTablesGiveAThreshold() {
        AgeTable worker = new AgeTable();
        worker.add(1, 500_000);
        worker.add(2, 400_000);
        AgeTable global = new AgeTable();
        global.merge(worker);
        long desiredBytes = AgeTable.desiredSurvivorSize(1_638_400, 50);
        int threshold = global.computeTenuringThreshold(desiredBytes); // 2

        assertThat(threshold).isEqualTo(2);
    }
}
