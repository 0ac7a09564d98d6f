package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.SafepointSummary;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** What a {@link Cost} is made from. It is saved apart from the other totals, as format 1 lacks it. */
public final class CostTotals {
    private static final int FIRST_JDK_RECORDING_STALLS = 15;
    private static final int FIRST_JDK_WITHOUT_PACING = 26;

    public final StopTotals stops = new StopTotals();
    final NamedSequences stalls;
    final SlowestStalls slowestStalls = new SlowestStalls();
    final Map<String, Long> cycleCauses = new TreeMap<>();

    /** Over the runs whose input would show stalls. */
    final Rate stalled = new Rate();

    final Rate cpu = new Rate();
    final Set<String> cpuLeavesOut = new TreeSet<>();

    private final NameLimits limits;
    private boolean sawStallReport;
    private long pausedNanos;
    private long pausedWithoutCpuNanos;

    CostTotals(NameLimits limits) {
        this.limits = limits;
        stalls = new NamedSequences(limits);
    }

    void add(Pause pause) {
        pausedNanos += pause.durationNanos();
        pausedWithoutCpuNanos += pause.cpu().isPresent() ? 0 : pause.durationNanos();
    }

    public void add(String runName, ThreadDelay stall) {
        sawStallReport = true;
        if (stall.durationNanos() > 0 || !stall.kind().equals(ThreadDelay.PACING)) {
            stalls.get(stall.kind()).add(stall.durationNanos());
            slowestStalls.add(runName, stall);
        }
    }

    public void addCycle(String cause) {
        limits.count(cycleCauses, cause, 1);
    }

    void merge(CostTotals other) {
        stops.merge(other.stops);
        stalls.merge(other.stalls);
        slowestStalls.merge(other.slowestStalls);
        other.cycleCauses.forEach((cause, count) -> limits.count(cycleCauses, cause, count));
        stalled.merge(other.stalled);
        cpu.merge(other.cpu);
        cpuLeavesOut.addAll(other.cpuLeavesOut);
        sawStallReport |= other.sawStallReport;
        pausedNanos += other.pausedNanos;
        pausedWithoutCpuNanos += other.pausedWithoutCpuNanos;
    }

    void endRun(Run run, OptionalLong elapsedNanos, @Nullable CpuTimes pauseCpu) {
        slowestStalls.rename(run.name());
        if (sawStallReport || hasNoHiddenStalls(run)) {
            stalled.add(
                    stalls.view().values().stream().mapToLong(Distribution::sum).sum(), elapsedNanos);
        }
        if (pauseCpu != null) {
            cpu.add(pauseCpu.userNanos() + pauseCpu.systemNanos(), elapsedNanos);
            concurrentWork(run).ifPresent(cpuLeavesOut::add);
            if (pausedWithoutCpuNanos > pausedNanos / 10) {
                cpuLeavesOut.add("the pauses that state none");
            }
        }
    }

    /** Whether an input without a word about stalls means that there were none. */
    private boolean hasNoHiddenStalls(Run run) {
        int jdk = run.jdkFeature().orElse(0);
        return switch (run.collector().orElse("")) {
            case Names.Collector.ZGC ->
                !run.format().orElse("").equals(Names.Format.JFR)
                        || run.generational().orElse(false)
                        || jdk >= FIRST_JDK_RECORDING_STALLS;
            case Names.Collector.SHENANDOAH ->
                jdk >= FIRST_JDK_WITHOUT_PACING || "false".equals(run.flags().get("ShenandoahPacing"));
            case "" -> pausedNanos > 0;
            default -> true;
        };
    }

    /**
     * A JVM states CPU time for the whole process, so only that of a pause is the collector's. What CMS logs for a
     * concurrent phase includes the program's own threads.
     */
    private static Optional<String> concurrentWork(Run run) {
        return switch (run.collector().orElse("")) {
            case Names.Collector.SERIAL, Names.Collector.PARALLEL -> Optional.empty();
            case Names.Collector.G1 -> Optional.of("concurrent marking and refinement");
            case Names.Collector.CMS -> Optional.of("concurrent marking and sweeping");
            default -> Optional.of("any work between the pauses");
        };
    }

    /** Works out what it can for a summary that was saved without its cost. */
    public static void derive(DerivedFigures figures, Run run) {
        Totals totals = figures.totals;
        CostTotals cost = totals.cost;
        cost.stops.derive(figures.pauses, totals.safepoints.view().map(SafepointSummary::stopped));
        cost.pausedNanos = figures.pauses.sum();
        cost.sawStallReport = totals.stalls.count() > 0;
        if (cost.sawStallReport) {
            cost.stalls.get(ThreadDelay.ALLOCATION_STALL).merge(totals.stalls);
        }
        cost.endRun(run, totals.elapsed.amount(), totals.cpu);
    }

    public void write(Encoder out) throws IOException {
        stops.write(out);
        stalls.write(out);
        slowestStalls.write(out);
        out.map(cycleCauses, out::number);
        stalled.write(out);
        cpu.write(out);
        out.list(cpuLeavesOut, out::text);
    }

    public CostTotals read(Decoder in) throws IOException {
        stops.read(in);
        stalls.read(in);
        slowestStalls.read(in);
        in.repeat(() -> limits.count(cycleCauses, in.text(), in.number()));
        stalled.read(in);
        cpu.read(in);
        cpuLeavesOut.addAll(in.list(in::text));
        return this;
    }
}
