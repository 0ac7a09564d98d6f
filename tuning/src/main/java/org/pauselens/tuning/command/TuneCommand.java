package org.pauselens.tuning.command;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.Command;
import org.pauselens.api.spi.CommandContext;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.JavaCommand;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Quantity;
import org.pauselens.tuning.search.FlagSearch;
import org.pauselens.tuning.search.Objective;
import org.pauselens.tuning.search.SearchOutcome;
import org.pauselens.tuning.search.SearchTarget;
import org.pauselens.tuning.search.Setup;
import org.pauselens.tuning.search.Trial;
import org.pauselens.tuning.trial.TrialRunner;

/** {@code pauselens tune}: runs a program with other collector flags, and proves which are better. */
public final class TuneCommand implements Command {
    private static final CommandOption OBJECTIVE =
            CommandOption.of("--objective", "NAME", "throughput (default), latency or footprint");
    private static final CommandOption GOAL =
            CommandOption.of("--goal", "DURATION", "the longest stop or stall to aim at, such as 20ms");
    private static final CommandOption MAX_HEAP =
            CommandOption.of("--max-heap", "SIZE", "let the heap grow to this size, such as 4g");
    private static final CommandOption RUNS =
            CommandOption.of("--runs", "N", "run the program at most so many times (default 30)");
    private static final CommandOption LOAD =
            CommandOption.of("--load", "COMMAND", "the program is a service, which this shell command drives");

    private static final int MOST_RUNS = 200;
    private static final long DEFAULT_GOAL_NANOS = 200_000_000;

    @Override
    public String name() {
        return "tune";
    }

    @Override
    public String description() {
        return "run a Java program many times with other GC flags, and prove which are better";
    }

    @Override
    public String operands() {
        return "-- java ...";
    }

    @Override
    public List<CommandOption> options() {
        return List.of(OBJECTIVE, GOAL, MAX_HEAP, RUNS, LOAD);
    }

    @Override
    public Set<SharedOptions> sharedOptions() {
        return Set.of(SharedOptions.OUTPUT);
    }

    @Override
    public int run(CommandContext context) throws IOException {
        Arguments arguments = context.arguments();
        Objective objective = objective(arguments.get(OBJECTIVE).orElse("throughput"));
        Optional<Long> goalNanos = arguments.duration(GOAL).map(Duration::toNanos);
        Optional<Long> maxHeapBytes =
                arguments.get(MAX_HEAP).map(size -> (long) Quantity.BYTES.parse(size) >> 20 << 20);
        int runs = runs(arguments.get(RUNS).orElse("30"));
        if (goalNanos.orElse(1L) == 0) {
            throw new OptionException("--goal must be more than 0");
        }
        JavaCommand command = JavaCommand.of(arguments.operands());
        TrialRunner runner = new TrialRunner(arguments.get(LOAD));
        ProgramBench bench = new ProgramBench(context, command, runner, runs, maxHeapBytes);

        context.onInterrupt(runner::interrupt);
        context.inform(
                "the program will be run up to " + runs + " times, with whatever side effects it has; Ctrl-C stops");
        context.inform("its output and GC logs go to " + bench.folder());
        Trial baseline = bench.run(Setup.ORIGINAL, "the original");
        if (baseline.isLost() && !runner.isInterrupted()) {
            bench.tellLastLines();
            throw new InputException(
                    "the program " + baseline.failure() + " with its own flags, so there is nothing to compare with");
        }
        long ownGoalNanos = baseline.result()
                .map(result -> result.summary().run().pauseGoalNanos().orElse(DEFAULT_GOAL_NANOS))
                .orElse(DEFAULT_GOAL_NANOS);
        SearchTarget target = new SearchTarget(objective, goalNanos.orElse(ownGoalNanos), bench.mostHeapBytes());
        SearchOutcome outcome = baseline.isLost()
                ? SearchOutcome.nothing("No run was finished.")
                : new FlagSearch(bench, target, baseline).run();
        context.write(new TuneResult(command, target, outcome, bench, runner.isInterrupted()).sheet());
        return ExitStatus.DONE;
    }

    private static Objective objective(String word) {
        return Stream.of(Objective.values())
                .filter(objective -> objective.word().equals(word))
                .findFirst()
                .orElseThrow(() ->
                        new OptionException("unknown objective '" + word + "'; use throughput, latency or footprint"));
    }

    private static int runs(String text) {
        int runs = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (runs < FlagSearch.LEAST_RUNS || runs > MOST_RUNS) {
            throw new OptionException("--runs takes a number from " + FlagSearch.LEAST_RUNS + " to " + MOST_RUNS
                    + ", not '" + text + "'");
        }
        return runs;
    }
}
