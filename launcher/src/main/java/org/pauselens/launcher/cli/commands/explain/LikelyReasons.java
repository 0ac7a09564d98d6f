package org.pauselens.launcher.cli.commands.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Stop;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Severity;

/** Why a moment or a pause was costly, as far as the input shows. */
final class LikelyReasons {
    /** A pause is slow from this many times its kind's median, if that is a millisecond more. */
    private static final double SLOW_FACTOR = 1.5;

    private static final long NOTABLE_NANOS = 1_000_000;
    private static final double IDLE_CORES = 0.6;
    private static final long LEAST_KERNEL_NANOS = 100_000_000;
    private static final double SPINNING_FACTOR = 10;

    /** The rules that say why a heap fills. */
    private static final Set<String> HEAP_RULES = Set.of("heap-size", "live-set-growth", "thrashing");

    private static final double FULL_HEAP_SHARE = 0.85;

    private final Explanation found;
    private final Pause pause;
    private final List<String> reasons = new ArrayList<>();

    private LikelyReasons(Explanation found) {
        this.found = found;
        this.pause = found.pause();
    }

    /** A sentence each, the likeliest first; none if nothing was unusual. */
    static List<String> of(Explanation found) {
        LikelyReasons search = new LikelyReasons(found);
        search.besideThePause();
        if (found.distanceNanos() == 0) {
            search.ofThePause();
        }
        return search.reasons;
    }

    static boolean isSlow(Explanation found) {
        long normalNanos =
                found.normalNanos().orElse(found.run().pauses().orElseThrow().quantile(0.5));
        long nanos = found.pause().durationNanos();
        return nanos >= SLOW_FACTOR * normalNanos && nanos - normalNanos >= NOTABLE_NANOS;
    }

    private void besideThePause() {
        long pausedNanos = Math.max(NOTABLE_NANOS, found.distanceNanos() == 0 ? pause.durationNanos() : 0);
        if (found.stalledNanos() > pausedNanos) {
            reasons.add("Threads waited " + Amounts.duration(found.stalledNanos())
                    + " in all for the collector, which did not keep up with allocation.");
        }
        found.near()
                .longestOtherStop()
                .filter(stop -> stop.stoppedNanos() > pausedNanos)
                .ifPresent(stop -> reasons.add("The JVM stopped for " + Amounts.duration(stop.stoppedNanos()) + " for "
                        + stop.operation()
                                .map(name -> name + ", which is no collection")
                                .orElse("something other than a collection")
                        + "."));
    }

    private void ofThePause() {
        found.near()
                .stop()
                .flatMap(Stop::safepoint)
                .map(safepoint -> safepoint.reachingNanos().orElse(0))
                .filter(nanos -> nanos > Math.max(NOTABLE_NANOS, pause.durationNanos()))
                .ifPresent(nanos -> reasons.add("A thread took " + Amounts.duration(nanos)
                        + " to stop, longer than the pause itself, while the others waited."));
        if (isSlow(found)) {
            machine();
        }
        trigger();
        if (Causes.isHeapPressure(pause) && (pause.isFull() || !pause.marks().isEmpty())) {
            found.run().findings().stream()
                    .filter(finding -> HEAP_RULES.contains(finding.rule()) && finding.severity() != Severity.NOTE)
                    .findFirst()
                    .ifPresent(finding -> reasons.add(finding.message()));
        }
        if (isSlow(found)) {
            work();
        }
        crowding();
    }

    private void machine() {
        double cores = found.figure(PauseFigure.BUSY_CORES).orElse(Double.NaN);
        double normalCores = found.normal(PauseFigure.BUSY_CORES).orElse(1.0);
        CpuTimes cpu = pause.cpu().orElse(null);
        if (cpu == null || Double.isNaN(cores)) {
            return;
        }
        if (cores < IDLE_CORES * Math.min(1, normalCores)) {
            reasons.add("The collector hardly ran: it used " + Amounts.duration(cpu.userNanos() + cpu.systemNanos())
                    + " of CPU in " + Amounts.duration(cpu.realNanos())
                    + ". Look for a CPU limit, a busy host, swapping or a slow log disk.");
        } else if (cpu.systemNanos() > Math.max(LEAST_KERNEL_NANOS, cpu.userNanos())) {
            reasons.add("The kernel took most of the CPU time, " + Amounts.duration(cpu.systemNanos())
                    + ". Look for page faults, swapping or transparent huge pages.");
        }
    }

    private void trigger() {
        String cause = Causes.of(pause);
        if (pause.marks().contains(Names.Mark.CONCURRENT_MODE_FAILURE)
                || pause.kind().startsWith(Names.Kind.DEGENERATED)) {
            reasons.add("The heap filled before the concurrent cycle ended, so the work was finished in a pause.");
        } else if (pause.marks().contains(Names.Mark.EVACUATION_FAILURE)
                || pause.marks().contains(Names.Mark.PROMOTION_FAILED)) {
            reasons.add("The heap had no room for the objects that survived.");
        } else if (Causes.isRequest(cause)) {
            reasons.add("The program or a tool asked for this collection: " + cause + ".");
        } else if (pause.isFull() && Causes.isMetaspace(cause)) {
            reasons.add("Class metadata needed room, so the whole heap was collected.");
        } else if (pause.isFull()) {
            reasons.add("The whole heap was collected" + (cause.isEmpty() ? "" : ", for " + cause) + "." + fullness());
        }
    }

    private String fullness() {
        long limitBytes = found.run().run().maxHeapBytes().orElse(0);
        long afterBytes = pause.heap().map(Occupancy::afterBytes).orElse(0L);
        return limitBytes > 0 && afterBytes > FULL_HEAP_SHARE * limitBytes
                ? " It is nearly full of live objects: " + Amounts.size(afterBytes) + " of " + Amounts.size(limitBytes)
                        + "."
                : "";
    }

    private void work() {
        Optional<Double> survived = found.figure(PauseFigure.SURVIVED);
        Optional<Double> normal = found.normal(PauseFigure.SURVIVED);
        boolean moreSurvived =
                survived.isPresent() && normal.isPresent() && survived.get() > SLOW_FACTOR * normal.get();
        double userNanos = found.figure(PauseFigure.USER_CPU).orElse(0.0);
        double normalUserNanos = found.normal(PauseFigure.USER_CPU).orElse(0.0);
        if (survived.isPresent()
                && !moreSurvived
                && normalUserNanos > 0
                && userNanos > SPINNING_FACTOR * normalUserNanos) {
            reasons.add("The workers were busy, with " + Amounts.duration(Math.round(userNanos))
                    + " of CPU against a normal "
                    + Amounts.duration(Math.round(normalUserNanos))
                    + ", although no more objects survived. So they scanned far more, or spun while they waited.");
        }
        List<Contribution> phases = found.phases();
        if (!phases.isEmpty() && (reasons.isEmpty() || !phases.get(0).path().isEmpty())) {
            Contribution first = phases.get(0);
            String name = first.path().isEmpty() ? "Time outside the logged phases" : Explanation.phaseName(first);
            reasons.add(name + " took " + Amounts.duration(first.comparedNanos())
                    + (found.typical().isPresent()
                            ? ", against a normal " + Amounts.duration(Math.max(0, first.baseNanos()))
                            : "")
                    + (2 * first.waitingNanos() > first.differenceNanos()
                            ? "; most workers waited for a slow one."
                            : "."));
        }
        if (moreSurvived) {
            reasons.add("More objects survived than usual: " + Amounts.size(survived.get()) + " against "
                    + Amounts.size(normal.get()) + ".");
        }
        if (reasons.isEmpty()) {
            reasons.add("The input does not show why: this pause has no phases, and its other figures are as usual.");
        }
    }

    private void crowding() {
        found.episode()
                .filter(episode -> episode.pauses() > 2 && episode.pausedShare() > episode.stalledShare())
                .ifPresent(episode -> reasons.add("Pauses crowded together: " + Amounts.count(episode.pauses())
                        + " of them took " + Amounts.percent(episode.pausedShare()) + " of "
                        + Amounts.duration(episode.durationNanos()) + ", most of it in " + episode.cause() + "."));
    }
}
