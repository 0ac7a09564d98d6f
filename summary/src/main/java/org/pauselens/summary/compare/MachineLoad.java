package org.pauselens.summary.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.Contribution;

/**
 * A side that ran on a busier machine. It shows in the cores that its pauses got: their CPU time over their duration.
 * Workers that wait for a processor make a pause longer without using more CPU time.
 */
record MachineLoad(boolean candidateIsBusier, double busyCores, double quietCores) {
    private static final double CORES_FACTOR = 1.15;

    /** Full collections keep fewer workers busy, so this much more of them in the pause time explains fewer cores. */
    private static final double MORE_FULL_SHARE = 0.2;

    /** The phases are those of the change in the average pause, largest first. */
    static Optional<MachineLoad> between(DiffSide base, DiffSide candidate, List<Contribution> phases) {
        double before = cores(base);
        double after = cores(candidate);
        if (before == 0
                || after == 0
                || !haveTheSameWorkers(base.summary().run(), candidate.summary().run())) {
            return Optional.empty();
        }
        double margin = Math.hypot(Math.log(CORES_FACTOR), cpuRounding(base, candidate, MachineLoad::pauseCpuNanos));
        DiffSide busier = after < before ? candidate : base;
        DiffSide quieter = after < before ? base : candidate;
        if (Math.abs(Math.log(after / before)) <= margin
                || fullShare(busier) - fullShare(quieter) > MORE_FULL_SHARE
                || onePhaseExplains(phases, after < before)) {
            return Optional.empty();
        }
        return Optional.of(new MachineLoad(after < before, Math.min(before, after), Math.max(before, after)));
    }

    /** How far the logarithm of the sides' ratio in a CPU time may be off by rounding alone: two standard errors. */
    static double cpuRounding(DiffSide base, DiffSide candidate, ToDoubleFunction<MeasuredRun> cpuNanos) {
        double variance = 0;
        for (DiffSide side : List.of(base, candidate)) {
            variance += Math.min(1, side.sum(MeasuredRun::cpuRoundingVariance) / Math.pow(1 + side.sum(cpuNanos), 2));
        }
        return 2 * Math.sqrt(variance);
    }

    private static boolean haveTheSameWorkers(Run base, Run candidate) {
        return base.collector().equals(candidate.collector())
                && base.parallelWorkers().equals(candidate.parallelWorkers())
                && base.availableCpus().equals(candidate.availableCpus());
    }

    /**
     * Load slows every phase. If a minor phase grew while the rest of the pause did not, the program gave one worker more
     * to do, as with a long list of references, and that also lowers the cores in use.
     */
    private static boolean onePhaseExplains(List<Contribution> phases, boolean candidateIsSuspect) {
        if (phases.isEmpty() || phases.get(0).unexplained()) {
            return false;
        }
        ToDoubleFunction<Contribution> suspect = part -> candidateIsSuspect ? part.comparedNanos() : part.baseNanos();
        ToDoubleFunction<Contribution> other = part -> candidateIsSuspect ? part.baseNanos() : part.comparedNanos();
        Contribution chief = phases.get(0);
        double suspectRest = phases.stream().skip(1).mapToDouble(suspect).sum();
        double otherRest = phases.stream().skip(1).mapToDouble(other).sum();
        return other.applyAsDouble(chief) < otherRest
                && suspect.applyAsDouble(chief) > 2 * other.applyAsDouble(chief)
                && suspectRest < CORES_FACTOR * otherRest;
    }

    private static double cores(DiffSide side) {
        double pausedNanos = side.sum(MeasuredRun::pausedNanos);
        boolean stated =
                side.runs().stream().allMatch(run -> run.cost().gcCpuNanos().isPresent());
        return stated && pausedNanos > 0 ? side.sum(MachineLoad::pauseCpuNanos) / pausedNanos : 0;
    }

    private static double pauseCpuNanos(MeasuredRun run) {
        return run.cost().gcCpuNanos().orElse(0);
    }

    private static double fullShare(DiffSide side) {
        return side.sum(run -> run.cost().fullNanos()) / side.sum(MeasuredRun::pausedNanos);
    }
}
