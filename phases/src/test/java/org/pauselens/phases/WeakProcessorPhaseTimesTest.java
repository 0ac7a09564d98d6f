package org.pauselens.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class WeakProcessorPhaseTimesTest {
    private final AtomicLong clock = new AtomicLong();
    private final WeakProcessorPhaseTimes times = new WeakProcessorPhaseTimes(
            new PhaseRecorder(3, clock::get), List.of("JFR"), List.of("VM Weak", "JNI Weak"));

    @Test
    void printsHotSpotsLines() {
        times.setActiveWorkers(1);
        try (PhaseTimer total = times.timeTotal()) {
            try (PhaseTimer phase = times.timePhase("JFR")) {
                clock.addAndGet(200_000);
            }
            try (PhaseTimer worker = times.timeWorker(0, "VM Weak")) {
                clock.addAndGet(1_000_000);
            }
        }
        times.recordPhaseItems("JFR", 1, 4);
        times.recordWorkerItems(0, "VM Weak", 2, 10);
        times.recordWorkerItems(0, "VM Weak", 3, 5);

        StringBuilder printed = new StringBuilder("\n");
        times.print(LogLevel.TRACE, line -> printed.append('|').append(line).append('\n'));
        assertThat(printed).hasToString("""

                |    Weak Processing: 1.2ms
                |      JFR: 0.2ms
                |        Dead: 1
                |        Total: 4
                |      VM Weak                        Min:  1.0, Avg:  1.0, Max:  1.0, Diff:  0.0, Sum:  1.0, Workers: 1
                |                                        1.0 - -
                |        Dead                           Min: 5, Avg:  5.0, Max: 5, Diff: 0, Sum: 5, Workers: 1
                |                                        5 - -
                |        Total                          Min: 15, Avg: 15.0, Max: 15, Diff: 0, Sum: 15, Workers: 1
                |                                        15 - -
                |      JNI Weak                       skipped
                |        Dead                           skipped
                |        Total                          skipped
                """);
        assertThat(new long[] {times.totalNanos(), times.phaseNanos("JFR"), times.workerNanos(0, "VM Weak")})
                .containsExactly(1_200_000, 200_000, 1_000_000);
    }

    @Test
    void activeWorkersAreSetOnceBetweenResets() {
        WeakProcessorPhaseTimes four = new WeakProcessorPhaseTimes(4);
        assertThat(four.maxThreads()).isEqualTo(4);
        assertThatThrownBy(four::activeWorkers).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> four.setActiveWorkers(5))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": 5");
        four.setActiveWorkers(2);
        assertThatThrownBy(() -> four.setActiveWorkers(2)).isInstanceOf(IllegalStateException.class);
        four.reset();
        four.setActiveWorkers(3);
        assertThat(four.activeWorkers()).isEqualTo(3);
        assertThatThrownBy(() -> new WeakProcessorPhaseTimes(0))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("maxThreads");
    }

    @Test
    void eachFigureIsRecordedOnceEvenIfItIsZero() {
        List<Runnable> records = List.of(
                () -> times.recordTotalTime(0),
                () -> times.recordPhaseTime("JFR", 0),
                () -> times.recordPhaseItems("JFR", 0, 0),
                () -> times.recordWorkerTime(0, "VM Weak", 0));
        for (int cycle = 0; cycle < 2; cycle++) {
            times.setActiveWorkers(1);
            assertThatThrownBy(times::totalNanos).isInstanceOf(IllegalStateException.class);
            assertThatThrownBy(() -> times.phaseNanos("JFR")).isInstanceOf(IllegalStateException.class);
            assertThatThrownBy(() -> times.workerNanos(0, "VM Weak")).isInstanceOf(IllegalStateException.class);
            for (Runnable record : records) {
                record.run();
                assertThatThrownBy(record::run).isInstanceOf(IllegalStateException.class);
            }
            times.reset();
        }
    }

    @Test
    void refusesIdleWorkersWrongKindsAndMoreDeadThanEntries() {
        times.setActiveWorkers(2);
        assertThatThrownBy(() -> times.recordWorkerTime(2, "VM Weak", 1))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessageEndingWith(": 2");
        assertThatThrownBy(() -> times.timeWorker(2, "VM Weak")).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> times.recordPhaseTime("VM Weak", 1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("VM Weak");
        assertThatThrownBy(() -> times.recordWorkerTime(0, "JFR", 1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("JFR");
        assertThatThrownBy(() -> times.recordWorkerItems(0, "VM Weak", 6, 5))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageEndingWith(": 6");
    }
}
