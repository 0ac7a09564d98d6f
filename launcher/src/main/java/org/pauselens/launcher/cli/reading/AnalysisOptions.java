package org.pauselens.launcher.cli.reading;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Quantity;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.spi.Terminal;

/** The options that shape a reading, which several commands share. */
public final class AnalysisOptions {
    public static final CommandOption SEQUENCE = CommandOption.of(
            "--sequence", "NAME", "percentiles from loglinear (default, within 0.1%), exact, hdr or binary");
    public static final CommandOption SINK = CommandOption.repeated(
            "--sink", "NAME[:KEY=VALUE,...]", "also give the events to a sink, such as csv:file=gc.csv");
    public static final CommandOption GOAL = CommandOption.of("--goal", "DURATION", "the pause goal, such as 200ms");
    public static final CommandOption THRESHOLD =
            CommandOption.repeated("--threshold", "RULE.KEY=VALUE", "change a rule's threshold");
    public static final CommandOption SKIP_RULE = CommandOption.repeated("--skip-rule", "NAME", "turn a rule off");
    public static final CommandOption WHAT_IF =
            CommandOption.repeated("--what-if", "heap=SIZE", "forecast the same work in another heap, such as heap=2g");
    public static final CommandOption MEMORY_LIMIT =
            CommandOption.of("--memory-limit", "SIZE", "the memory that the JVM may use, such as 4g");
    public static final CommandOption JVM_ARGS =
            CommandOption.of("--jvm-args", "ARGUMENTS", "the JVM's arguments, which a log of JDK 9 or later lacks");
    public static final CommandOption FROM =
            CommandOption.of("--from", "TIME", "start at an uptime (90s), a time (14:30) or a date (2026-03-01T14:30)");
    public static final CommandOption TO = CommandOption.of("--to", "TIME", "end before an uptime, a time or a date");
    public static final CommandOption MERGE =
            CommandOption.toggle("--merge", "combine all runs into one summary, and rank them");
    public static final CommandOption FORCE =
            CommandOption.toggle("--force", "let an output replace GC data that pauselens did not write");

    private AnalysisOptions() {}

    /** An analysis with whichever of these options were given, and no input yet. */
    public static Analysis analysis(Arguments arguments, PauseLens lens, Terminal terminal) {
        Analysis analysis = lens.analysis().onMessage(terminal::tell);
        if (arguments.has(FORCE)) {
            analysis.force();
        }
        arguments.get(SEQUENCE).ifPresent(analysis::sequence);
        arguments.duration(GOAL).ifPresent(analysis::goal);
        arguments.get(FROM).ifPresent(analysis::from);
        arguments.get(TO).ifPresent(analysis::to);
        arguments.all(SKIP_RULE).forEach(analysis::skipRule);
        arguments.get(MEMORY_LIMIT).ifPresent(limit -> analysis.memoryLimit(bytes(MEMORY_LIMIT, limit)));
        arguments
                .get(JVM_ARGS)
                .ifPresent(line -> analysis.jvmArguments(List.of(line.strip().split("\\s+"))));
        for (String question : arguments.all(WHAT_IF)) {
            if (!question.startsWith("heap=")) {
                throw new OptionException("--what-if '" + question + "' is not heap=SIZE");
            }
            analysis.whatIfHeap(bytes(WHAT_IF, question.substring("heap=".length())));
        }
        for (String threshold : arguments.all(THRESHOLD)) {
            int equals = threshold.indexOf('=');
            if (equals < 0) {
                throw new OptionException("--threshold '" + threshold + "' is not RULE.KEY=VALUE");
            }
            analysis.threshold(threshold.substring(0, equals), threshold.substring(equals + 1));
        }
        for (String text : arguments.all(SINK)) {
            SinkSpec sink = SinkSpec.parse(text);
            analysis.sink(sink.name(), sink.options());
        }
        return arguments.has(MERGE) ? analysis.merge() : analysis;
    }

    private static long bytes(CommandOption option, String size) {
        try {
            return (long) Quantity.BYTES.parse(size);
        } catch (OptionException e) {
            throw new OptionException(option.name() + ": " + e.getMessage());
        }
    }

    /** The files that the sinks are told to write. */
    public static List<String> sinkFiles(Arguments arguments) {
        List<String> files = new ArrayList<>();
        for (String text : arguments.all(SINK)) {
            SinkSpec.parse(text).options().get(SinkSpec.FILE).ifPresent(files::add);
        }
        return files;
    }
}
