package org.pauselens.launcher.cli.results;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.reading.AnalysisOptions;
import org.pauselens.launcher.cli.reading.FileOperands;
import org.pauselens.launcher.cli.spi.Terminal;

/** Does with a finished report what the options of {@code report} ask: shows it, saves it and judges it. */
public final class ReportPublisher {
    static final CommandOption SAVE =
            CommandOption.of("--save", "FILE", "also save the summary, which report and diff read like a log");

    public static final CommandOption KEEP_LOG = CommandOption.of("--keep-log", "FILE", "also keep the GC log");

    /** All the options of {@code report}. */
    public static final List<CommandOption> OPTIONS = List.of(
            DocumentWriter.FORMAT,
            DocumentWriter.OUTPUT,
            AnalysisOptions.FORCE,
            DocumentWriter.ALL,
            AnalysisOptions.GOAL,
            AnalysisOptions.WHAT_IF,
            AnalysisOptions.MEMORY_LIMIT,
            AnalysisOptions.JVM_ARGS,
            AnalysisOptions.THRESHOLD,
            AnalysisOptions.SKIP_RULE,
            FailOnCheck.FAIL_ON,
            FailOnCheck.ALLOW_INCOMPLETE,
            AnalysisOptions.FROM,
            AnalysisOptions.TO,
            AnalysisOptions.MERGE,
            SAVE,
            AnalysisOptions.SEQUENCE,
            AnalysisOptions.SINK);

    private final Analysis analysis;
    private final PauseLens lens;
    private final Terminal terminal;
    private final DocumentWriter document;
    private final FailOnCheck failOn;
    private final Optional<String> savedFile;

    /** Checks the options, and tells the analysis which files will be written. */
    public ReportPublisher(Arguments arguments, Analysis analysis, PauseLens lens, Terminal terminal)
            throws IOException {
        this.analysis = analysis;
        this.lens = lens;
        this.terminal = terminal;
        document = new DocumentWriter(arguments, lens, terminal);
        failOn = new FailOnCheck(
                arguments.all(FailOnCheck.FAIL_ON), false, arguments.has(FailOnCheck.ALLOW_INCOMPLETE), terminal);
        savedFile = arguments.get(SAVE);
        if (savedFile.equals(Optional.of("-"))) {
            throw new OptionException("--save needs a file; standard output is for the report");
        }
        List<String> outputs = AnalysisOptions.sinkFiles(arguments);
        document.file().ifPresent(outputs::add);
        savedFile.ifPresent(outputs::add);
        arguments.get(KEEP_LOG).ifPresent(outputs::add);
        FileOperands.requireDistinct(outputs);
        document.file().map(Path::of).ifPresent(analysis::output);
        savedFile.map(Path::of).ifPresent(analysis::output);
    }

    /** Returns the exit status. */
    public int publish(Report report) throws IOException {
        if (!document.isOnScreen()) {
            ProblemPrinter.tellWarnings(report.warnings(), report.runs(), terminal);
        }
        List<Failure> formatFailures;
        try {
            // Again, since a log may have come to lie there during a long reading.
            document.file().map(Path::of).ifPresent(analysis::requireReplaceable);
            formatFailures = document.write((format, options, out) -> lens.write(report, format, options, out));
        } finally {
            // What a stream or a live JVM said cannot be read again, so one output's failure must not cost the other.
            if (savedFile.isPresent()) {
                analysis.requireReplaceable(Path.of(savedFile.get()));
                ByteArrayOutputStream saved = new ByteArrayOutputStream();
                lens.save(report, saved);
                DocumentWriter.writeFile(savedFile.get(), new ByteArrayInputStream(saved.toByteArray()));
            }
        }
        return Math.max(failOn.judge(report), ProblemPrinter.tellFailures(report.failures(), formatFailures, terminal));
    }
}
