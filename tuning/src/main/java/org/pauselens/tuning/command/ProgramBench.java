package org.pauselens.tuning.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.CommandContext;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.JavaCommand;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.tuning.search.Setup;
import org.pauselens.tuning.search.TestBench;
import org.pauselens.tuning.search.Trial;
import org.pauselens.tuning.trial.Ending;
import org.pauselens.tuning.trial.ProgramOutput;
import org.pauselens.tuning.trial.TrialFigures;
import org.pauselens.tuning.trial.TrialRunner;

/** Runs the user's program for a search: it keeps the budget and the heap's limit, reads each log, and tells of progress. */
final class ProgramBench implements TestBench {
    /** The heaps for which the baseline gets a forecast, as multiples of its own. */
    private static final double[] FORECAST_FACTORS = {0.1, 0.15, 0.2, 0.3, 0.4, 0.55, 0.75, 1.5, 2, 3, 4, 6, 8};

    private final CommandContext context;
    private final JavaCommand command;
    private final TrialRunner runner;
    private final int runs;
    private final Optional<Long> maxHeapBytes;
    private final Path folder;
    private final List<Trial> trials = new ArrayList<>();
    private final long startNanos = System.nanoTime();
    private long ownHeapBytes;
    private Optional<Ending> baseline = Optional.empty();
    private Path lastOutput;
    private boolean printsOutOfMemoryAnyway;

    ProgramBench(CommandContext context, JavaCommand command, TrialRunner runner, int runs, Optional<Long> maxHeapBytes)
            throws IOException {
        this.context = context;
        this.command = command;
        this.runner = runner;
        this.runs = runs;
        this.maxHeapBytes = maxHeapBytes;
        ownHeapBytes = JdkProbe.maxHeapBytes(command).orElse(0);
        if (command.jvmArguments().isPresent() && maxHeapBytes.orElse(Long.MAX_VALUE) < ownHeapBytes - (2 << 20)) {
            throw new OptionException("--max-heap only lets the heap grow, and the command has "
                    + Amounts.size(ownHeapBytes) + " already; lower its -Xmx");
        }
        folder = Files.createTempDirectory("pauselens-tune-");
        lastOutput = folder;
    }

    Path folder() {
        return folder;
    }

    List<Trial> trials() {
        return trials;
    }

    long mostHeapBytes() {
        return Math.max(ownHeapBytes, maxHeapBytes.orElse(0L));
    }

    /** A collector that is chosen outside the command's words cannot be taken away, so it is switched off. */
    Action changeOf(Setup setup) {
        Action change = setup.change(command.options());
        List<String> add = new ArrayList<>(change.add());
        setup.steps().stream()
                .flatMap(step -> step.remove().stream())
                .filter(option ->
                        option.matches("-XX:\\+Use\\w+GC") && !command.options().contains(option))
                .filter(option -> command.jvmArguments()
                        .map(arguments -> arguments.contains(option))
                        .orElse(true))
                .forEach(option -> add.add(0, option.replace('+', '-')));
        return change.adding(add);
    }

    @Override
    public int runsLeft() {
        return runner.isInterrupted() ? 0 : runs - trials.size();
    }

    @Override
    public boolean isWorthRunning(Setup setup) throws IOException {
        Set<String> options = Set.copyOf(command.changed(changeOf(setup)).options());
        boolean isNew = trials.stream()
                .noneMatch(trial -> options.equals(
                        Set.copyOf(command.changed(changeOf(trial.setup())).options())));
        return isNew && heapOf(setup).stream().anyMatch(this::isWithinLimit);
    }

    /** Where the command's -Xmx is in a file, the probe does not see it, and only the baseline's log tells. */
    private OptionalLong heapOf(Setup setup) throws InputException {
        Action change = changeOf(setup);
        OptionalLong bytes = JdkProbe.maxHeapBytes(command.changed(change));
        boolean isUnseen = command.jvmArguments().isEmpty()
                && change.add().stream().noneMatch(option -> option.startsWith("-Xmx"));
        return bytes.isPresent() && isUnseen ? OptionalLong.of(ownHeapBytes) : bytes;
    }

    /** Collectors round the heap up differently. */
    private boolean isWithinLimit(long heapBytes) {
        return heapBytes <= mostHeapBytes() + Math.max(2 << 20, mostHeapBytes() / 200);
    }

    @Override
    public DiffVerdict compare(List<Double> base, List<Double> candidate) {
        return context.compare(base, candidate);
    }

    @Override
    public Trial run(Setup setup, String reason) throws IOException {
        int number = trials.size() + 1;
        Action change = changeOf(setup);
        context.inform("run " + number + " of up to " + runs + timeLeft() + ": " + reason
                + (change.changesFlags() ? ": " + ShellText.of(change) : ""));
        JavaCommand changed = command.changed(change);
        Path log = folder.resolve(number + ".log");
        Ending ending = runner.run(changed.loggingTo(log), folder.resolve(Integer.toString(number)), baseline);
        lastOutput = ending.output();
        Optional<String> failure = failureOf(ending);
        Optional<Trial.Result> result = Optional.empty();
        try {
            result = failure.isPresent() ? result : Optional.of(read(log, changed, setup, ending));
        } catch (InputException e) {
            failure = Optional.of("left no GC log that can be read");
        }
        failure.filter(why -> !runner.isInterrupted() && number > 1)
                .ifPresent(why -> context.inform("run " + number + " is lost: it " + why));
        Trial trial = new Trial(number, setup, reason, result, failure.orElse(""));
        trials.add(trial);
        baseline = baseline.or(() -> Optional.of(ending));
        return trial;
    }

    private Optional<String> failureOf(Ending ending) throws IOException {
        boolean tellsOfIt = !runner.isInterrupted() && ProgramOutput.tellsOfOutOfMemory(ending.output());
        printsOutOfMemoryAnyway |=
                tellsOfIt && trials.isEmpty() && ending.failure().isEmpty();
        return tellsOfIt && !printsOutOfMemoryAnyway ? Optional.of("ran out of memory") : ending.failure();
    }

    private Trial.Result read(Path log, JavaCommand changed, Setup setup, Ending ending) throws IOException {
        List<Long> whatIfs = new ArrayList<>();
        if (trials.isEmpty()) {
            DoubleStream.of(FORECAST_FACTORS)
                    .mapToLong(factor -> (long) (factor * ownHeapBytes) >> 21 << 21)
                    .filter(bytes -> bytes > 0)
                    .forEach(whatIfs::add);
            maxHeapBytes.filter(bytes -> bytes > ownHeapBytes).ifPresent(whatIfs::add);
        }
        RunSummary summary = context.readLog(log, changed, whatIfs).runs().stream()
                .findFirst()
                .orElseThrow(() -> new InputException(log + ": holds no run"));
        OptionalLong loggedBytes = summary.run().maxHeapBytes();
        long heapBytes = loggedBytes.isPresent()
                ? loggedBytes.getAsLong()
                : heapOf(setup).orElse(ownHeapBytes);
        ownHeapBytes = trials.isEmpty() ? heapBytes : ownHeapBytes;
        return new Trial.Result(TrialFigures.of(ending, summary, heapBytes), summary);
    }

    private String timeLeft() {
        long leftNanos =
                trials.isEmpty() ? 0 : (System.nanoTime() - startNanos) / trials.size() * (runs - trials.size());
        return trials.isEmpty()
                ? ""
                : ", " + Amounts.duration(Math.max(1, Math.round(leftNanos / 1e9)) * 1_000_000_000) + " left";
    }

    void tellLastLines() throws IOException {
        for (String line : ProgramOutput.lastLines(lastOutput)) {
            context.inform("| " + line.replace("\t", "    "));
        }
    }
}
