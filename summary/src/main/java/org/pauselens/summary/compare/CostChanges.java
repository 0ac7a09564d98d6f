package org.pauselens.summary.compare;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pauselens.api.summary.Contribution;

/** The parts of the cost that both sides have, each per unit of work, and which of them moved. */
final class CostChanges {
    /** Stalls come when allocation just outruns the collector, so they vary far more than pauses. */
    private static final double STALL_NOISE_FACTOR = 2;

    /** A busy machine also changes how long workers spin. */
    private static final double BUSY_CPU_NOISE_FACTOR = 1.5;

    /** A smaller share of the run's time is no change, whatever its ratio. */
    private static final double LEAST_SHARE = 0.0005;

    /** The same for ZGC and Shenandoah, whose pauses are next to nothing and whose first few stalls are chance. */
    private static final double LEAST_CONCURRENT_SHARE = 0.02;

    /** The same where a side has only a few stalls: one late cycle makes those. */
    private static final double LEAST_SHARE_OF_FEW_STALLS = 0.05;

    private static final int FEW_STALLS = 10;
    private static final int MANY_RARE_PAUSES = 12;
    private static final int FEW_RARE_PAUSES = 3;

    private static final double LEAST_SHARE_FACTOR = 1.25;

    final DiffSide base;
    final DiffSide candidate;
    final WorkUnit work;
    final Optional<MachineLoad> load;
    final boolean comparesStalls;
    private final Map<CostPart, MeasuredChange> measured = new EnumMap<>(CostPart.class);

    CostChanges(DiffSide base, DiffSide candidate, WorkUnit work, List<Contribution> phases) {
        this.base = base;
        this.candidate = candidate;
        this.work = work;
        load = MachineLoad.between(base, candidate, phases);
        comparesStalls = Stream.of(base, candidate)
                .allMatch(side -> !side.isConcurrent()
                        || side.runs().stream()
                                .allMatch(run -> run.cost().stalledNanos().isPresent()));
        measureLostTime();
        measureCollectorsWork();
        if (comparesPauses() && !base.isConcurrent() && !candidate.isConcurrent()) {
            measure(CostPart.PAUSE_COUNT, perWork(run -> OptionalDouble.of((double) run.pauses())), 1);
        }
        measure(CostPart.SLOW_PAUSES, MeasuredRun::slowPauseNanos, 1);
        if (fewestPauses() > 100 * MANY_RARE_PAUSES) {
            measure(CostPart.RARE_PAUSES, run -> OptionalDouble.of(rarePauseNanos(run, MANY_RARE_PAUSES)), 1);
        }
    }

    private long fewestPauses() {
        return Stream.concat(base.runs().stream(), candidate.runs().stream())
                .mapToLong(MeasuredRun::pauses)
                .min()
                .orElse(0);
    }

    /** The pause of that rank from the top in the shortest run, and of the same percentile in the others. */
    private double rarePauseNanos(MeasuredRun run, int rank) {
        return (double) run.member().pauses().orElseThrow().quantile(1 - (rank - 1.0) / fewestPauses());
    }

    /** Whether one side has many pauses over the goal, and the other so few that the difference is no chance. */
    private boolean onlyOneBreaksGoalOften(MeasuredChange change) {
        boolean rose = change.candidateMean() > change.baseMean();
        DiffSide quicker = rose ? base : candidate;
        return (rose ? candidate : base).breaksGoal(Math.max(change.baseMean(), change.candidateMean()))
                && quicker.runs().stream().noneMatch(run -> quicker.breaksGoal(rarePauseNanos(run, FEW_RARE_PAUSES)));
    }

    private void measureLostTime() {
        boolean comparesPauses = comparesPauses();
        if (!comparesPauses && !(comparesStalls && base.isConcurrent() && candidate.isConcurrent())) {
            return;
        }
        boolean mostlyStalls = Stream.of(base, candidate)
                .allMatch(side -> side.sum(this::stalledNanos) > side.sum(MeasuredRun::pausedNanos));
        measure(
                CostPart.LOST_TIME,
                perWork(run -> OptionalDouble.of((comparesPauses ? run.pausedNanos() : 0) + stalledNanos(run))),
                mostlyStalls ? Math.exp(Math.hypot(Math.log(STALL_NOISE_FACTOR), 2 * stallCountError())) : 1);
    }

    /** The standard error of the logarithm of the sides' ratio in stalled time, if stalls come and last by chance. */
    private double stallCountError() {
        return Math.sqrt(Stream.of(base, candidate)
                .mapToDouble(side -> 2.0
                        * side.runs().size()
                        / Math.max(1, side.sum(run -> run.cost().stalls())))
                .sum());
    }

    private void measureCollectorsWork() {
        boolean sameScope = Stream.concat(base.runs().stream(), candidate.runs().stream())
                        .map(run -> run.cost().cpuScope())
                        .distinct()
                        .count()
                == 1;
        if (sameScope) {
            double logNoise = Math.log(load.isPresent() ? BUSY_CPU_NOISE_FACTOR : CostPart.CPU.noiseFactor);
            double rounding = MachineLoad.cpuRounding(
                    base, candidate, run -> run.cost().gcCpuNanos().orElse(0));
            measure(
                    CostPart.CPU,
                    perWork(run -> MeasuredRun.decimal(run.cost().gcCpuNanos())),
                    Math.exp(Math.hypot(logNoise, rounding)));
        }
        // The young cycles of a generational collector run during its old ones, so their time counts twice.
        boolean cyclesAlike = haveOneCollector()
                && base.summary()
                        .run()
                        .generational()
                        .orElse(false)
                        .equals(candidate.summary().run().generational().orElse(false));
        if (!measured.containsKey(CostPart.CPU) && base.isConcurrent() && cyclesAlike) {
            measure(
                    CostPart.CYCLES,
                    perWork(run -> MeasuredRun.decimal(run.cost().cycleNanos())),
                    1);
        }
    }

    private void measure(CostPart part, Function<MeasuredRun, OptionalDouble> figure, double leastNoiseFactor) {
        Optional<List<Double>> before = base.each(figure);
        Optional<List<Double>> after = candidate.each(figure);
        if (before.isPresent() && after.isPresent()) {
            double logNoise = Math.log(Math.max(part.noiseFactor, leastNoiseFactor));
            double noiseFactor = Math.exp(Math.hypot(logNoise, 2 * edgeError()));
            measured.put(part, new MeasuredChange(before.get(), after.get(), noiseFactor));
        }
    }

    private Function<MeasuredRun, OptionalDouble> perWork(Function<MeasuredRun, OptionalDouble> figure) {
        return run -> figure.apply(run).stream()
                .map(amount -> amount / work.in(run).orElseThrow())
                .findFirst();
    }

    private boolean comparesPauses() {
        return Stream.concat(base.runs().stream(), candidate.runs().stream())
                .allMatch(run -> run.member().pauses().isPresent());
    }

    /** Allocation is known only between a run's first collection and its last, which matters if it had few. */
    private double edgeError() {
        double fewest = Stream.of(base, candidate)
                .mapToDouble(side -> side.sum(MeasuredRun::pauses) / side.runs().size())
                .min()
                .orElseThrow();
        return work == WorkUnit.ALLOCATION && fewest > 0 ? 1 / fewest : 0;
    }

    boolean haveOneCollector() {
        return base.summary().run().collector().equals(candidate.summary().run().collector());
    }

    double stalledNanos(MeasuredRun run) {
        return comparesStalls ? run.cost().stalledNanos().orElse(0) : 0;
    }

    /** An amount of all the side's runs, per unit of their work. */
    double perWork(DiffSide side, double amount) {
        return amount / side.sum(run -> work.in(run).orElseThrow());
    }

    Optional<MeasuredChange> of(CostPart part) {
        return Optional.ofNullable(measured.get(part));
    }

    /** The parts that have a say in the verdict, chief first: 1 for each that rose, -1 for each that fell, else 0. */
    Map<CostPart, Integer> directions() {
        Map<CostPart, Integer> directions = new EnumMap<>(CostPart.class);
        measured.forEach((part, change) -> {
            if (hasASay(part, change)) {
                directions.put(part, isNegligible(part, change) ? 0 : change.direction());
            }
        });
        return directions;
    }

    private boolean hasASay(CostPart part, MeasuredChange change) {
        // Load only lengthens pauses, so those that were shorter on the busier machine still count.
        boolean loadMayExplain =
                load.isPresent() && change.direction() != (load.get().candidateIsBusier() ? -1 : 1);
        return switch (part) {
            case LOST_TIME -> !loadMayExplain;
            case CPU, CYCLES -> true;
            case RARE_PAUSES -> !loadMayExplain && onlyOneBreaksGoalOften(change);
            case PAUSE_COUNT -> load.isPresent() && !cpuLeansAgainst(change);
            case SLOW_PAUSES ->
                !loadMayExplain && (base.breaksGoal(change.baseMean()) || candidate.breaksGoal(change.candidateMean()));
        };
    }

    /** Fewer pauses that take more CPU time in all are no gain, nor the reverse a loss. */
    private boolean cpuLeansAgainst(MeasuredChange count) {
        return of(CostPart.CPU)
                .filter(cpu -> count.direction() * (cpu.candidateMean() - cpu.baseMean()) < 0)
                .isPresent();
    }

    private boolean isNegligible(CostPart part, MeasuredChange change) {
        if (part == CostPart.PAUSE_COUNT || part.isTail()) {
            return false;
        }
        boolean rose = change.candidateMean() > change.baseMean();
        DiffSide costlier = rose ? candidate : base;
        double moreNanos = Math.max(change.baseMean(), change.candidateMean());
        double lessNanos = Math.min(change.baseMean(), change.candidateMean());
        if (!base.isConcurrent() || !candidate.isConcurrent()) {
            return moreNanos - lessNanos < LEAST_SHARE * elapsedNanos(costlier);
        }
        // These collectors give no sign of a busy machine. But that slows the program as much as it does their cycles
        // and stalls, which then keep their share of the time.
        boolean keptItsShare = part != CostPart.CPU
                && moreNanos * elapsedNanos(rose ? base : candidate)
                        < LEAST_SHARE_FACTOR * lessNanos * elapsedNanos(costlier);
        boolean fewStalls = part == CostPart.LOST_TIME
                && costlier.sum(this::stalledNanos) > costlier.sum(MeasuredRun::pausedNanos)
                && costlier.sum(run -> run.cost().stalls()) < FEW_STALLS;
        double leastShare = fewStalls ? LEAST_SHARE_OF_FEW_STALLS : LEAST_CONCURRENT_SHARE;
        return keptItsShare || moreNanos - lessNanos < leastShare * elapsedNanos(costlier);
    }

    /** Per unit of work; 0 without timestamps. */
    private double elapsedNanos(DiffSide side) {
        return perWork(side, side.sum(run -> run.member().elapsedNanos().orElse(0)));
    }
}
