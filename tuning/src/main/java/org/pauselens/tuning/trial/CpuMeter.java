package org.pauselens.tuning.trial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Follows the CPU time of a JVM and of its collector's threads. Neither can be read once the JVM has ended, so the last
 * sample stands. The threads are known by their names, which Linux shows from JDK 9 on.
 */
final class CpuMeter {
    private static final Pattern COLLECTOR_THREAD = Pattern.compile(
            "(?s)(GC Thread#|G1 |CMS (Main )?Thread|Shenandoah |[ZX](Worker|Driver|Director|Stat|Uncommitter|Unmapper)|VM Thread).*");

    /** Looking for the threads, and reading them, may each take one part in this many of the time. */
    private static final int IDLE_PARTS = 50;

    private final Process jvm;
    private final Map<Path, Long> nanosByThread = new HashMap<>();
    private long processNanos;
    private final long startedNanos = System.nanoTime();
    private long nextSearchNanos = startedNanos;
    private long nextReadingNanos = startedNanos;

    CpuMeter(Process jvm) {
        this.jvm = jvm;
    }

    void sampleIfDue() {
        sampleProcess();
        long nowNanos = System.nanoTime();
        if (nowNanos - nextSearchNanos >= 0) {
            sample();
        } else if (nowNanos - nextReadingNanos >= 0) {
            List.copyOf(nanosByThread.keySet()).forEach(this::sampleThread);
            nextReadingNanos = nextTurn(nowNanos);
        }
    }

    void sample() {
        long startNanos = System.nanoTime();
        sampleProcess();
        try (Stream<Path> threads = Files.list(Path.of("/proc", Long.toString(jvm.pid()), "task"))) {
            threads.forEach(this::sampleThread);
        } catch (IOException | UncheckedIOException e) {
            // The JVM has ended, or this is not Linux.
        }
        nextSearchNanos = nextTurn(startNanos);
    }

    /** What the threads do after the last turn is missed, so the wait is never more than a tenth of the run so far. */
    private long nextTurn(long turnStartNanos) {
        long tookNanos = Math.min(System.nanoTime() - turnStartNanos, 5_000_000);
        return turnStartNanos + Math.min(IDLE_PARTS * tookNanos, (turnStartNanos - startedNanos) / 10);
    }

    private void sampleProcess() {
        processNanos = Math.max(
                processNanos,
                jvm.info().totalCpuDuration().map(Duration::toNanos).orElse(0L));
    }

    private void sampleThread(Path thread) {
        try {
            if (nanosByThread.containsKey(thread)
                    || COLLECTOR_THREAD
                            .matcher(Files.readString(thread.resolve("comm"), ISO_8859_1))
                            .matches()) {
                nanosByThread.put(
                        thread,
                        Long.valueOf(
                                Files.readString(thread.resolve("schedstat")).split(" ", 2)[0]));
            }
        } catch (IOException | NumberFormatException e) {
            // The thread has ended.
        }
    }

    long processNanos() {
        return processNanos;
    }

    /** Absent if the system does not show it. */
    OptionalLong collectorNanos() {
        return nanosByThread.values().stream()
                .filter(nanos -> nanos > 0)
                .mapToLong(Long::longValue)
                .reduce(Long::sum);
    }
}
