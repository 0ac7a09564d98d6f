package org.pauselens.launcher.cli.commands;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.reading.AnalysisOptions;
import org.pauselens.launcher.cli.reading.FileOperands;
import org.pauselens.launcher.cli.reading.ProgressBar;
import org.pauselens.launcher.cli.reading.SinkSpec;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.BuiltInCommand;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.launcher.engine.providers.ProviderCalls;
import org.pauselens.launcher.plugin.Lease;
import org.pauselens.launcher.plugin.ProviderException;

/** {@code pauselens convert}: gives the events of the inputs to one sink. */
public final class ConvertCommand extends BuiltInCommand {
    private static final CommandOption OUTPUT = CommandOption.of(
                    "--output", "FILE", "the file to write: .jfr, .csv or .log")
            .withLetter('o');
    private static final CommandOption SINK = CommandOption.of(
            "--sink", "NAME[:KEY=VALUE,...]", "the sink, if not the one that the extension stands for");

    public ConvertCommand() {
        super(
                "convert",
                "-o FILE INPUT...",
                "write the events as a flight recording, as CSV or as HotSpot's log lines");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(OUTPUT, AnalysisOptions.FORCE, SINK, AnalysisOptions.FROM, AnalysisOptions.TO);
    }

    @Override
    public int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException {
        String file = arguments.get(OUTPUT).orElseThrow(() -> new OptionException("name the file to write with -o"));
        if (file.equals("-")) {
            throw new OptionException("-o needs a file; for standard output name /dev/stdout and a --sink");
        }
        SinkSpec sink = SinkSpec.parse(arguments.get(SINK).orElseGet(() -> byExtension(file, lens)));
        if (sink.options().get(SinkSpec.FILE).isPresent()) {
            throw new OptionException("name the file with -o alone, not in --sink too");
        }
        Analysis analysis = lens.analysis()
                .withoutRules()
                .merge()
                .onMessage(terminal::tell)
                .sink(sink.name(), sink.options().with(SinkSpec.FILE, file));
        arguments.get(AnalysisOptions.FROM).ifPresent(analysis::from);
        arguments.get(AnalysisOptions.TO).ifPresent(analysis::to);
        FileOperands.addInputs(arguments.operands(), analysis, terminal);
        if (arguments.has(AnalysisOptions.FORCE)) {
            analysis.force();
        }
        Report report = ProgressBar.run(analysis, terminal);
        ProblemPrinter.tellWarnings(report.warnings(), report.runs(), terminal);
        return ProblemPrinter.tellFailures(report.failures(), List.of(), terminal);
    }

    private static String byExtension(String file, PauseLens lens) {
        try (Lease lease = lens.plugins().lease()) {
            LeasedProviders providers = new LeasedProviders(lease);
            Optional<PhaseTimeSink> sink =
                    providers.claiming(PhaseTimeSink.class, PhaseTimeSink::extensions, FileOperands.extension(file));
            if (sink.isPresent()) {
                return ProviderCalls.nameOf(sink.get());
            }
            // The sink for it may be the one that failed.
            if (!providers.failures().isEmpty()) {
                throw new ProviderException(providers.failures(), null);
            }
            Set<String> known = providers.claimed(PhaseTimeSink.class, PhaseTimeSink::extensions);
            throw new OptionException("no sink writes " + file + "; end its name in ." + String.join(", .", known)
                    + ", or choose one with --sink");
        }
    }
}
