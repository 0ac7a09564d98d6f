package org.pauselens.phases;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;

/** Prints one run's events as a unified log. */
final class RunPrinter implements RunListener {
    private final UnifiedLogWriter log;
    private final OptionalInt decimals;
    private Run run;
    private PausePrinter pauses;
    private boolean hasHeader;
    private Ages lastAges = Ages.builder().build();
    private long lastId = -1;
    private OptionalLong lastPacingNanos = OptionalLong.empty();

    RunPrinter(Run run, UnifiedLogWriter log, OptionalInt decimals) {
        this.run = run;
        this.log = log;
        this.decimals = decimals;
        pauses = new PausePrinter(run, log, decimals);
    }

    @Override
    public void onUpdate(Run updated) {
        run = updated;
        pauses = new PausePrinter(run, log, decimals);
    }

    @Override
    public void onPause(Pause pause) {
        // Readers find a pause's lines by its number, so one that has none is given the next.
        begin(pause.start(), OptionalLong.of(usable(pause.id()).orElse(lastId + 1)));
        pauses.print(HeapPrinter.is(run, Names.Collector.G1) ? withThresholdInForce(pause) : pause);
    }

    /** OpenJ9 numbers the elements of its log, so a reader would take the steps between its ids for missing pauses. */
    private OptionalLong usable(OptionalLong id) {
        return run.vm().orElse("").equals(Names.Vm.OPENJ9) ? OptionalLong.empty() : id;
    }

    /** G1's unified logs print the threshold that this collection used. JDK 8's print the one for the next. */
    private Pause withThresholdInForce(Pause pause) {
        Ages ages = pause.ages().orElse(null);
        if (ages == null || ages.thresholdApplied()) {
            return pause;
        }
        Ages.Builder inForce = Ages.builder();
        ages.bytesByAge().ifPresent(inForce::bytesByAge);
        lastAges.threshold().ifPresent(inForce::threshold);
        lastAges.maxThreshold().ifPresent(inForce::maxThreshold);
        lastAges.desiredSurvivorBytes().ifPresent(inForce::desiredSurvivorBytes);
        lastAges = ages;
        return pause.toBuilder().ages(inForce.build()).build();
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        boolean isZgc = HeapPrinter.is(run, Names.Collector.ZGC);
        boolean isImplied = HeapPrinter.is(run, Names.Collector.CMS) || HeapPrinter.is(run, Names.Collector.SHENANDOAH);
        if (phase.isCycle() && isImplied) {
            return; // These collectors print only the parts of a cycle.
        }
        begin(phase.start(), OptionalLong.of(usable(phase.id()).orElse(Math.max(0, lastId))));
        log.atEndOf(phase.start(), phase.durationNanos().orElse(0));
        String heap = phase.heap().map(sizes -> " " + HeapPrinter.change(sizes)).orElse("");
        if (phase.isCycle() && isZgc) {
            String title = phase.name()
                    + phase.cause().map(cause -> " (" + cause + ")").orElse("");
            String time = phase.durationNanos().isPresent()
                    ? " " + PrintfDecimals.seconds(phase.durationNanos().getAsLong(), 3) + "s"
                    : "";
            HeapPrinter.reclaimed(run, phase, log);
            log.info("gc", title + heap + time);
        } else if (phase.durationNanos().isPresent()) {
            String title = isZgc ? zgcTitle(phase.name()) : phase.name();
            log.info(
                    isZgc ? "gc,phases" : "gc",
                    title + heap + " " + pauses.millis(phase.durationNanos().getAsLong()));
        }
    }

    @Override
    public void onSafepoint(Safepoint safepoint) {
        begin(safepoint.start(), OptionalLong.empty());
        long stopped = safepoint.stoppedNanos();
        log.atEndOf(safepoint.start(), stopped);
        OptionalLong reaching = safepoint.reachingNanos();
        if (safepoint.operation().isPresent()
                && reaching.isPresent()
                && JdkDialect.of(run).hasSafepointsOnOneLine()) {
            log.info(
                    "safepoint",
                    "Safepoint \"" + safepoint.operation().get() + "\", Reaching safepoint: " + reaching.getAsLong()
                            + " ns, Total: " + stopped + " ns");
            return;
        }
        safepoint.operation().ifPresent(operation -> log.info("safepoint", "Entering safepoint region: " + operation));
        log.info(
                "safepoint",
                "Total time for which application threads were stopped: " + PrintfDecimals.seconds(stopped, 7)
                        + " seconds"
                        + (reaching.isPresent()
                                ? ", Stopping threads took: " + PrintfDecimals.seconds(reaching.getAsLong(), 7)
                                        + " seconds"
                                : ""));
    }

    @Override
    public void onAllocationStall(AllocationStall stall) {
        begin(stall.start(), OptionalLong.empty());
        log.atEndOf(stall.start(), stall.durationNanos());
        log.info("gc", "Allocation Stall (" + stall.thread().orElse("") + ") " + pauses.millis(stall.durationNanos()));
    }

    @Override
    public void onThreadDelay(ThreadDelay delay) {
        begin(delay.start(), OptionalLong.empty());
        if (delay.kind().equals(ThreadDelay.PACING)) {
            printPacing(delay);
        } else {
            log.atEndOf(delay.start(), delay.durationNanos());
            log.info(
                    "gc",
                    delay.kind() + " (" + delay.thread().orElse("") + ") " + pauses.millis(delay.durationNanos()));
        }
    }

    /** The event has the sum alone, so there is no row for each thread. Its period runs from the report before. */
    private void printPacing(ThreadDelay pacing) {
        long nowNanos = pacing.start().map(Timestamp::nanos).orElse(0L);
        long sinceNanos =
                lastPacingNanos.orElse(run.first().map(Timestamp::nanos).orElse(nowNanos));
        double periodMillis = Math.max(1, (nowNanos - sinceNanos) / 1e6);
        double millis = pacing.durationNanos() / 1e6;
        lastPacingNanos = OptionalLong.of(nowNanos);
        log.atStartOf(pacing.start());
        log.info("gc,stats", "Allocation pacing accrued:");
        log.info(
                "gc,stats",
                String.format(
                        Locale.ROOT,
                        "  %5.0f of %5.0f ms (%5.1f%%): <total>",
                        millis,
                        periodMillis,
                        100 * millis / periodMillis));
    }

    @Override
    public void onHeapSample(HeapSample sample) {
        if (HeapPrinter.is(run, Names.Collector.EPSILON)) { // No other collector has a line for it.
            begin(sample.start(), OptionalLong.empty());
            log.atEndOf(sample.start(), 0);
            HeapPrinter.sample(run, sample, log);
        }
    }

    @Override
    public void onNotice(Notice notice) {
        begin(notice.start(), OptionalLong.empty());
        log.atEndOf(notice.start(), 0);
        log.warning("gc", notice.message());
    }

    @Override
    public void onGap(Gap gap) {
        if (gap.missingCollections().isEmpty()) { // Otherwise the ids show it.
            begin(gap.start(), OptionalLong.empty());
            log.atEndOf(gap.start(), 0);
            log.warning("gc", "Part of the log is missing here");
        }
    }

    @Override
    public void onEnd(Run last) {
        run = last;
        begin(last.last(), OptionalLong.empty());
        if (last.last().isPresent() || last.format().isPresent()) {
            // Throughput depends on how long the run went on after its last event. ConvertedLog relies on the line too.
            log.atStartOf(last.last());
            log.info("gc,heap,exit", "Heap");
        }
    }

    /** Prints the header before the first event, and says which collection the next lines are about. */
    private void begin(Optional<Timestamp> time, OptionalLong id) {
        if (!hasHeader) {
            hasHeader = true;
            log.atStartOf(run.first().or(() -> time));
            HeapPrinter.header(run, log);
            run.vm()
                    .filter(vm -> !run.isHotSpot())
                    .ifPresent(vm -> log.info(
                            "gc,init",
                            "Converted from: " + vm
                                    + run.collector().map(name -> ", " + name).orElse("")));
        }
        lastId = Math.max(lastId, id.orElse(-1));
        log.about(id);
    }

    /** Generational ZGC puts the generation's letter before a title. */
    static String zgcTitle(String title) {
        if (title.contains(" (Young)")) {
            return "Y: " + title.replace(" (Young)", "");
        }
        return title.contains(" (Old)") ? "O: " + title.replace(" (Old)", "") : title;
    }
}
