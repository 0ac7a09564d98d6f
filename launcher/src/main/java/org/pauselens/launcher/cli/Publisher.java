package org.pauselens.launcher.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;

/** Does with a finished report what the options of {@code report} ask: shows it, saves it and judges it. */
final class Publisher {
    static final Option SAVE =
            Option.of("--save", "FILE", "also save the summary, which report and diff read like a log");

    static final Option KEEP_LOG = Option.of("--keep-log", "FILE", "also keep the GC log");

    /** All the options of {@code report}. */
    static final List<Option> OPTIONS = List.of(
            Document.FORMAT,
            Document.OUTPUT,
            AnalysisOptions.FORCE,
            Document.ALL,
            AnalysisOptions.GOAL,
            AnalysisOptions.THRESHOLD,
            Gate.FAIL_ON,
            Gate.ALLOW_INCOMPLETE,
            AnalysisOptions.FROM,
            AnalysisOptions.TO,
            AnalysisOptions.MERGE,
            SAVE,
            AnalysisOptions.SEQUENCE,
            AnalysisOptions.SINK);

    private final Analysis analysis;
    private final PauseLens lens;
    private final Terminal terminal;
    private final Document document;
    private final Gate gate;
    private final Optional<String> savedFile;

    /** Checks the options, and tells the analysis which files will be written. */
    Publisher(Arguments arguments, Analysis analysis, PauseLens lens, Terminal terminal) throws IOException {
        this.analysis = analysis;
        this.lens = lens;
        this.terminal = terminal;
        document = new Document(arguments, lens, terminal);
        gate = new Gate(arguments.all(Gate.FAIL_ON), false, arguments.has(Gate.ALLOW_INCOMPLETE), terminal);
        savedFile = arguments.get(SAVE);
        if (savedFile.equals(Optional.of("-"))) {
            throw new OptionException("--save needs a file; standard output is for the report");
        }
        List<String> outputs = AnalysisOptions.sinkFiles(arguments);
        document.file().ifPresent(outputs::add);
        savedFile.ifPresent(outputs::add);
        arguments.get(KEEP_LOG).ifPresent(outputs::add);
        Operands.requireDistinct(outputs);
        document.file().map(Path::of).ifPresent(analysis::output);
        savedFile.map(Path::of).ifPresent(analysis::output);
    }

    /** Returns the exit status. */
    int publish(Report report) throws IOException {
        if (!document.isOnScreen()) {
            Problems.tellWarnings(report.warnings(), report.runs(), terminal);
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
                Document.writeFile(savedFile.get(), new ByteArrayInputStream(saved.toByteArray()));
            }
        }
        return Math.max(gate.judge(report), Problems.tellFailures(report.failures(), formatFailures, terminal));
    }
}
