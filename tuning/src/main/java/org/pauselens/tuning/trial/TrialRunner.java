package org.pauselens.tuning.trial;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToLongFunction;

/** Starts the program, drives it if it is a service, and times it. One thread runs trials; any may interrupt. */
public final class TrialRunner {
    static final long POLL_NANOS = 10_000_000;

    private static final long RETRY_NANOS = 200_000_000;
    private static final long FIRST_START_UP_NANOS = 120_000_000_000L;
    private static final Duration PATIENCE_WITH_SERVICE = Duration.ofSeconds(10);

    private final Optional<String> load;
    private volatile ProcessFamily family = new ProcessFamily();
    private volatile boolean interrupted;

    /** {@code load} is a shell command that drives a service; without one, the program ends by itself. */
    public TrialRunner(Optional<String> load) {
        this.load = load;
    }

    /** Stops the trial that is under way, and lets no other begin. */
    public void interrupt() {
        interrupted = true;
        family.end(Duration.ofSeconds(1));
    }

    public boolean isInterrupted() {
        return interrupted;
    }

    /** One trial, with its output in files that begin with {@code stem}. It may take three times as long as the baseline. */
    public Ending run(List<String> words, Path stem, Optional<Ending> baseline) throws IOException {
        family = new ProcessFamily();
        Path output = Path.of(stem + ".out");
        try {
            if (interrupted) {
                return Ending.lost("was interrupted", output);
            }
            Process program = family.start(words, output);
            Ending ending = load.isPresent()
                    ? drive(program, load.get(), output, Path.of(stem + ".load.out"), baseline)
                    : await(program, program, limitNanos(baseline, Ending::timeNanos, Long.MAX_VALUE), output);
            if (ending.failure().isPresent()) {
                LockSupport.parkNanos(RETRY_NANOS); // Ctrl-C at a terminal can reach the program before it reaches us.
            }
            return interrupted ? Ending.lost("was interrupted", output) : ending;
        } catch (InterruptedIOException e) {
            return Ending.lost("was interrupted", output);
        } finally {
            family.end(load.isPresent() && !interrupted ? PATIENCE_WITH_SERVICE : Duration.ZERO);
        }
    }

    /** A second more is for tiny programs, whose time is mostly the JVM's start. */
    private static long limitNanos(Optional<Ending> baseline, ToLongFunction<Ending> time, long ofBaselineNanos) {
        return baseline.map(first -> Math.max(3 * time.applyAsLong(first), time.applyAsLong(first) + 1_000_000_000))
                .orElse(ofBaselineNanos);
    }

    /** Repeats the load until it succeeds, which it cannot before the service is up. */
    private Ending drive(Process service, String command, Path output, Path loadOutput, Optional<Ending> baseline)
            throws IOException {
        long startNanos = System.nanoTime();
        long patienceNanos =
                limitNanos(baseline, first -> first.startUpNanos() + 5 * RETRY_NANOS, FIRST_START_UP_NANOS);
        long limitNanos = limitNanos(baseline, Ending::timeNanos, Long.MAX_VALUE);
        while (true) {
            long startUpNanos = System.nanoTime() - startNanos;
            Process driver = family.start(List.of("sh", "-c", command), loadOutput);
            Ending driven = await(driver, service, limitNanos, loadOutput);
            if (!service.isAlive()
                    && (service.exitValue() != 0 || driven.failure().isPresent())) {
                return Ending.lost("ended with status " + service.exitValue() + " before its load did", output);
            }
            if (driven.failure().isEmpty()) {
                return new Ending(
                        driven.timeNanos(),
                        driven.cpuNanos(),
                        driven.collectorCpuNanos(),
                        startUpNanos,
                        Optional.empty(),
                        output);
            }
            // The shell's own statuses say that there is no such command to run.
            if (driver.isAlive()
                    || driver.exitValue() == 126
                    || driver.exitValue() == 127
                    || System.nanoTime() - startNanos > patienceNanos) {
                return Ending.lost("had a load that " + driven.failure().get(), loadOutput);
            }
            LockSupport.parkNanos(RETRY_NANOS);
        }
    }

    /** Waits for a process, and measures the JVM's CPU time meanwhile. */
    private Ending await(Process awaited, Process jvm, long limitNanos, Path output) throws InterruptedIOException {
        long startNanos = System.nanoTime();
        CpuMeter cpu = new CpuMeter(jvm);
        if (awaited != jvm) {
            cpu.sample();
        }
        long firstCpuNanos = cpu.processNanos();
        long firstCollectorNanos = cpu.collectorNanos().orElse(0);
        try {
            while (!awaited.waitFor(POLL_NANOS, TimeUnit.NANOSECONDS)) {
                cpu.sampleIfDue();
                if (System.nanoTime() - startNanos > limitNanos) {
                    return Ending.lost("took over three times as long as the baseline", output);
                }
                if (awaited != jvm && !jvm.isAlive() && jvm.exitValue() != 0) {
                    return Ending.lost("lost its service", output);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            interrupted = true;
            throw new InterruptedIOException("interrupted during a trial");
        }
        long timeNanos = System.nanoTime() - startNanos;
        if (awaited.exitValue() != 0) {
            return Ending.lost("ended with status " + awaited.exitValue(), output);
        }
        cpu.sample();
        OptionalLong collectorNanos = cpu.collectorNanos().stream()
                .map(nanos -> nanos - firstCollectorNanos)
                .findFirst();
        return new Ending(timeNanos, cpu.processNanos() - firstCpuNanos, collectorNanos, 0, Optional.empty(), output);
    }
}
