package org.pauselens.tuning.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.tuning.trial.TrialFigures;

/** A whole tuning after its baseline: screening with single runs, then the confirmation of the winner. */
public final class FlagSearch {
    /** The baseline, one other setup, and a fresh run of each. */
    public static final int LEAST_RUNS = 4;

    private static final int MOST_PAIRS = 4;

    /** A heap must shrink to this share to be worth the change. */
    private static final double SMALLER = 0.9;

    private final TestBench bench;
    private final SearchTarget target;
    private final Trial baseline;
    private final int pairs;

    public FlagSearch(TestBench bench, SearchTarget target, Trial baseline) {
        this.bench = bench;
        this.target = target;
        this.baseline = baseline;
        int runs = bench.runsLeft() + 1;
        pairs = runs >= 20 ? MOST_PAIRS : Math.max(1, Math.min(3, (runs - 2) / 3));
    }

    public SearchOutcome run() throws IOException {
        Optional<String> hopeless = target.whyNothingToGain(baseline.figures());
        if (hopeless.isPresent()) {
            return SearchOutcome.nothing(hopeless.get());
        }
        if (target.objective() == Objective.FOOTPRINT) {
            return shrink();
        }
        Trial best = new FlagClimb(bench, target, baseline, 2 * pairs).search();
        return best.number() == baseline.number()
                ? SearchOutcome.nothing("No trial beat the original by more than single runs differ.")
                : confirm(best.setup(), new ArrayList<>(), trial -> !trial.isLost());
    }

    private SearchOutcome shrink() throws IOException {
        if (!HeapBisection.isCalm(baseline)) {
            return SearchOutcome.nothing("The present heap has trouble already: "
                    + baseline.figures().trouble().orElseThrow() + ".");
        }
        HeapBisection bisection = new HeapBisection(bench, baseline);
        Setup setup = bisection.search(2 * pairs).setup();
        SearchOutcome outcome = SearchOutcome.nothing("No heap that is a tenth smaller stayed free of trouble.");
        List<TrialFigures> before = new ArrayList<>();
        while (heapBytes(setup) <= SMALLER * baseline.figures().heapBytes()) {
            outcome = confirm(setup, before, HeapBisection::isCalm);
            if (outcome.isBetter() || bench.runsLeft() < 2 * pairs - before.size()) {
                return outcome;
            }
            setup = bisection.larger(heapBytes(setup));
        }
        return outcome;
    }

    private long heapBytes(Setup setup) {
        return setup.change(List.of()).add().stream()
                .flatMapToLong(argument ->
                        JvmArguments.number(JvmArguments.flagsSetBy(argument).getOrDefault("MaxHeapSize", "")).stream())
                .findFirst()
                .orElse(baseline.figures().heapBytes());
    }

    /** {@code before} has the fresh runs of the original that an earlier attempt made, and gets those of this one. */
    private SearchOutcome confirm(Setup winner, List<TrialFigures> before, Predicate<Trial> holds) throws IOException {
        List<TrialFigures> after = new ArrayList<>();
        while (after.size() < pairs || before.size() < pairs) {
            if (bench.runsLeft() == 0) {
                return SearchOutcome.unconfirmed(winner, "The runs that would confirm the best flags were not made.");
            }
            boolean isOriginalsTurn = before.size() <= after.size();
            Trial trial = isOriginalsTurn
                    ? bench.run(Setup.ORIGINAL, "confirm: the original")
                    : bench.run(winner, "confirm: the best");
            if (isOriginalsTurn ? trial.isLost() : !holds.test(trial)) {
                String what = trial.isLost()
                        ? trial.failure()
                        : "had trouble: " + trial.figures().trouble().orElseThrow();
                return SearchOutcome.unconfirmed(
                        winner,
                        "A fresh run " + (isOriginalsTurn ? "of the original " : "with the best flags ") + what + ".");
            }
            (isOriginalsTurn ? before : after).add(trial.figures());
        }
        Confirmation confirmation = new Confirmation(winner, List.copyOf(before), after);
        return new SearchOutcome(Optional.of(winner), Optional.of(confirmation), confirmation.objection(target, bench));
    }
}
