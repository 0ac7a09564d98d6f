package org.pauselens.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;

class PhaseRecorderTest {
    private final AtomicLong clock = new AtomicLong(-500);
    private final PhaseRecorder recorder = new PhaseRecorder(2, clock::get);
    private final SerialPhase compact = recorder.serial("Compact");
    private final ParallelPhase merge = compact.parallel("Merge");

    @Test
    void handsTheTimedTreeToItsListeners() {
        WorkerDataArray rows = merge.workItem("Rows");
        Counter files = compact.counter("Files");
        recorder.serial("Never Timed");
        recorder.remainder("Other");
        RunListener listener = mock(RunListener.class);
        recorder.addListener(listener);

        clock.addAndGet(100);
        recorder.startPause();
        try (PhaseTimer whole = compact.time()) {
            try (PhaseTimer part = merge.time(1)) {
                clock.addAndGet(30);
                rows.set(1, 7);
            }
            clock.addAndGet(10);
            files.record(2);
        }
        clock.addAndGet(5);
        recorder.endPause("Compaction", pause -> pause.cause("Level Full"));

        Phase merged =
                Phase.parallel("Merge", secondWorker(30)).withItems(List.of(WorkItem.of("Rows", secondWorker(7))));
        verify(listener)
                .onEvent(Pause.builder("Compaction", 45)
                        .id(0)
                        .start(Timestamp.ofUptime(100))
                        .cause("Level Full")
                        .workers(1)
                        .phases(List.of(
                                Phase.serial("Compact", 40)
                                        .withChildren(List.of(merged))
                                        .withItems(List.of(WorkItem.of("Files", 2))),
                                Phase.serial("Other", 5)))
                        .build());

        recorder.startPause();
        Pause next = recorder.endPause("Compaction");
        assertThat(next.id()).hasValue(1);
        assertThat(next.phases()).containsExactly(Phase.serial("Other", 0));
    }

    @Test
    void aPhaseThatWasNotTimedIsTheSumOfTheChildrenThatCount() {
        SerialPhase overlap = compact.serial("Overlap");
        overlap.excludeFromParent();
        recorder.startPause();
        merge.record(0, 10);
        merge.recordOrAdd(1, 20);
        merge.add(1, 10);
        overlap.record(1_000);
        assertThat(recorder.endPause("Compaction").phases().get(0).durationNanos())
                .isEqualTo(20);
    }

    @Test
    void aPauseCannotEndWhileATimerIsOpen() {
        recorder.startPause();
        PhaseTimer timer = merge.time(1);
        assertThatThrownBy(() -> merge.time(1)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> recorder.endPause("Compaction")).hasMessage("worker 1 is still timing 'Merge'");
        clock.addAndGet(3);
        timer.close();
        timer.close();
        assertThat(recorder.endPause("Compaction").phases().get(0).durationNanos())
                .isEqualTo(3);
        assertThatThrownBy(() -> recorder.endPause("Compaction")).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void refusesBadNamesAndTimes() {
        assertThatThrownBy(() -> recorder.serial("Compact"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("Compact");
        assertThatThrownBy(() -> recorder.parallel("a\nb")).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> compact.record(-2))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": -2");
        assertThatThrownBy(() -> merge.record(0, -3))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": -3");
    }

    @Test
    void manyWorkersLoseNothing() throws Exception {
        int workers = 16;
        int steps = 50_000;
        G1GCPhaseTimes g1 = new G1GCPhaseTimes(workers);
        g1.startPause();
        g1.weakPhaseTimes().setActiveWorkers(workers);
        CyclicBarrier together = new CyclicBarrier(workers);
        List<Callable<Void>> tasks = IntStream.range(0, workers)
                .<Callable<Void>>mapToObj(worker -> () -> {
                    together.await();
                    g1.record(G1ParallelPhase.OBJECT_COPY, worker, worker);
                    for (int step = 0; step < steps; step++) {
                        g1.add(G1ParallelPhase.OBJECT_COPY, worker, 1);
                        g1.weakPhaseTimes().recordWorkerItems(worker, "VM weak", 1, 2);
                    }
                    return null;
                })
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(workers);
        try {
            for (Future<Void> done : pool.invokeAll(tasks)) {
                done.get();
            }
        } finally {
            pool.shutdown();
        }
        for (int worker = 0; worker < workers; worker++) {
            assertThat(g1.times(G1ParallelPhase.OBJECT_COPY).get(worker)).hasValue(worker + steps);
        }
        assertThat(g1.weakPhaseTimes().times("VM weak").workItem(1).sum()).isEqualTo(2L * workers * steps);
    }

    @Test
    void recordingAllocatesNothing() {
        WorkerDataArray rows = merge.workItem("Rows");
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int pauses = 20_000;
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int pause = 0; pause < pauses; pause++) {
            recorder.startPause();
            try (PhaseTimer whole = compact.time();
                    PhaseTimer part = merge.time(0)) {
                rows.setOrAdd(0, 1);
            }
        }
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / pauses).isZero();
    }

    private static WorkerValues secondWorker(long value) {
        return WorkerValues.of(List.of(OptionalLong.empty(), OptionalLong.of(value)));
    }
}
