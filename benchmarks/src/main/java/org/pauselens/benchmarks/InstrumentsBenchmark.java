package org.pauselens.benchmarks;

import java.util.Random;
import org.HdrHistogram.DoubleHistogram;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import org.pauselens.api.spi.Sequence;
import org.pauselens.histograms.HdrSeq;
import org.pauselens.histograms.LogLinearProvider;
import org.pauselens.phases.ParallelPhase;
import org.pauselens.phases.PhaseRecorder;

/** The cost of recording one value, against HdrHistogram's {@code DoubleHistogram} at three digits. */
@State(Scope.Thread)
public class InstrumentsBenchmark {
    private static final int SAMPLES = 1 << 14;
    private static final int WORKERS = 8;

    private final long[] nanos = new long[SAMPLES];
    private final double[] seconds = new double[SAMPLES];
    private final DoubleHistogram peer = new DoubleHistogram(3);
    private final Sequence logLinear = new LogLinearProvider().create();
    private final HdrSeq hdrSeq = new HdrSeq();
    private long ticks;
    private final PhaseRecorder recorder = new PhaseRecorder(WORKERS, () -> ticks++);
    private final ParallelPhase phase = recorder.parallel("Object Copy");

    public static void main(String[] args) throws RunnerException {
        Jmh.run(InstrumentsBenchmark.class)
                .printRatios("doubleHistogram", "logLinear", "hdrSeq", "workerTime", "workerTimer");
    }

    /** Like pause times: log-normal around 5 ms, over some four powers of ten. */
    @Setup
    public void drawSamples() {
        Random random = new Random(1);
        for (int i = 0; i < SAMPLES; i++) {
            nanos[i] = (long) (5e6 * Math.exp(1.2 * random.nextGaussian()));
            seconds[i] = (double) nanos[i] / 1e9;
        }
    }

    @Benchmark
    @OperationsPerInvocation(SAMPLES)
    public void doubleHistogram() {
        for (double sample : seconds) {
            peer.recordValue(sample);
        }
    }

    @Benchmark
    @OperationsPerInvocation(SAMPLES)
    public void logLinear() {
        for (long sample : nanos) {
            logLinear.add(sample);
        }
    }

    @Benchmark
    @OperationsPerInvocation(SAMPLES)
    public void hdrSeq() {
        for (double sample : seconds) {
            hdrSeq.add(sample);
        }
    }

    /** A worker records once in a pause, so this includes its share of starting the next. */
    @Benchmark
    @OperationsPerInvocation(SAMPLES)
    public void workerTime() {
        for (int first = 0; first < SAMPLES; first += WORKERS) {
            recorder.startPause();
            for (int worker = 0; worker < WORKERS; worker++) {
                phase.record(worker, nanos[first + worker]);
            }
        }
    }

    /** The same through a scoped timer, on a clock that costs next to nothing. */
    @Benchmark
    @OperationsPerInvocation(SAMPLES)
    public void workerTimer() {
        for (int first = 0; first < SAMPLES; first += WORKERS) {
            recorder.startPause();
            for (int worker = 0; worker < WORKERS; worker++) {
                phase.time(worker).close();
            }
        }
    }
}
