package org.pauselens.sources.log.order;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineFeed;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.scratch.ScratchSpace;
import org.pauselens.sources.text.ParserLimits;

/**
 * Makes parts of an input whose lines are out of order or from several JVMs. It sorts them by writer, turns each
 * writer's the right way round, sorts those by JVM, and cuts them wherever they still jump.
 */
public final class Untangler {
    private final Input input;
    private final ScratchSpace forParts;
    private final BooleanSupplier isCancelled;
    private final List<LogPart> parts = new ArrayList<>();
    private final Set<InputWarning> warnings = new LinkedHashSet<>();

    /** Takes the space in which the parts are to stay. */
    public Untangler(Input input, ScratchSpace forParts, BooleanSupplier isCancelled) {
        this.input = input;
        this.forParts = forParts;
        this.isCancelled = isCancelled;
    }

    /** The parts of the input that has these lines. */
    public List<LogPart> partsOf(LineFeed lines) throws IOException {
        InputWarning mixed = new InputWarning(
                input.name() + ": it mixes the lines of JVMs that started too close together to be told apart;"
                        + " export them with the name of each JVM, or log the pid",
                true);
        try (ScratchSpace forSorting = new ScratchSpace()) {
            Supplier<LineSpool> newSpool = () -> new LineSpool(input.name(), forSorting, isCancelled);
            WriterSplitter writers = splitByWriter(lines, Map.of(), newSpool);
            Map<String, String> aliases = writers.aliases();
            writers = aliases.isEmpty() ? writers : splitByWriter(lines, aliases, newSpool);
            for (Map.Entry<String, LineSpool> writer : writers.jvms().entrySet()) {
                WriterLines ofWriter = new WriterLines(writer.getValue(), newSpool);
                for (LineFeed jvm : ofWriter.byJvm(this::keep, () -> keep(mixed))) {
                    addParts(writer.getKey(), jvm);
                }
            }
        }
        if (warnings.contains(mixed) && !input.isDiscovered()) {
            throw new InputException(mixed.message());
        }
        return parts;
    }

    private WriterSplitter splitByWriter(LineFeed lines, Map<String, String> aliases, Supplier<LineSpool> newSpool)
            throws IOException {
        WriterSplitter writers = new WriterSplitter(input.name(), aliases, new LineSorter(newSpool), this::keep);
        lines.feed(writers);
        return writers;
    }

    private void addParts(String writer, LineFeed jvm) throws IOException {
        PartSplitter splitter = new PartSplitter(
                new SkipFinder(jvm), () -> new LineSpool(input.name(), forParts, isCancelled), this::keep);
        jvm.feed(splitter);
        if (parts.size() + splitter.parts().size() > LogLimits.RUNS) {
            throw new InputException(input.name() + ": it has more than " + LogLimits.RUNS
                    + " runs or jumps back in time, which is the limit; split the file, or export it sorted by time");
        }
        LogPart previous = null;
        for (LineSpool lines : splitter.parts()) {
            LineFeed warned = sink -> {
                warnings.forEach(sink::warn);
                lines.feed(sink);
            };
            previous = new LogPart(input, writer, warned, false, previous);
            parts.add(previous);
        }
    }

    private void keep(InputWarning warning) {
        if (warnings.size() < ParserLimits.WARNINGS_PER_RUN
                || (warning.losesPauses() && warnings.stream().noneMatch(InputWarning::losesPauses))) {
            warnings.add(warning);
        }
    }
}
