package org.pauselens.launcher.cli.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.reading.AnalysisOptions;
import org.pauselens.launcher.cli.reading.FileOperands;
import org.pauselens.launcher.cli.reading.ProgressBar;
import org.pauselens.launcher.cli.results.DocumentWriter;
import org.pauselens.launcher.cli.results.FailOnCheck;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.BuiltInCommand;
import org.pauselens.launcher.cli.spi.Terminal;

/** {@code pauselens diff}: compares two runs. */
public final class DiffCommand extends BuiltInCommand {
    private static final CommandOption FAIL_ON = CommandOption.repeated(
            "--fail-on", "CONDITION", "exit with 1 if it holds: regression, 'p99>+10%', 'max>200ms'");

    public DiffCommand() {
        super("diff", "BASE NEW", "say whether a run is better or worse than another, and why");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                DocumentWriter.FORMAT,
                DocumentWriter.OUTPUT,
                AnalysisOptions.FORCE,
                DocumentWriter.ALL,
                FAIL_ON,
                FailOnCheck.ALLOW_INCOMPLETE,
                AnalysisOptions.GOAL,
                AnalysisOptions.THRESHOLD,
                AnalysisOptions.SKIP_RULE,
                AnalysisOptions.FROM,
                AnalysisOptions.TO,
                AnalysisOptions.SEQUENCE);
    }

    @Override
    public int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException {
        List<String> sides = arguments.operands();
        if (sides.size() != 2) {
            throw new OptionException("name two inputs, BASE and NEW; a folder or zip can stand for several files");
        }
        FileOperands.requireOneStandardInput(sides);
        DocumentWriter document = new DocumentWriter(arguments, lens, terminal);
        FailOnCheck failOn =
                new FailOnCheck(arguments.all(FAIL_ON), true, arguments.has(FailOnCheck.ALLOW_INCOMPLETE), terminal);
        Optional<Path> output = document.file().map(Path::of);
        List<Analysis> analyses = new ArrayList<>();
        for (String side : sides) {
            Analysis analysis = AnalysisOptions.analysis(arguments, lens, terminal);
            FileOperands.addInputs(List.of(side), analysis, terminal);
            output.ifPresent(analysis::output);
            // Now, so that the second side is checked before the first is read.
            output.ifPresent(analysis::requireReplaceable);
            analyses.add(analysis);
        }
        List<Report> reports = new ArrayList<>();
        for (Analysis analysis : analyses) {
            Report report = ProgressBar.run(analysis, terminal);
            if (report.runs().isEmpty() && !report.failures().isEmpty()) {
                ProblemPrinter.tellWarnings(report.warnings(), List.of(), terminal);
                return ProblemPrinter.tellFailures(report.failures(), List.of(), terminal);
            }
            reports.add(report);
        }
        Diff diff = lens.diff(reports.get(0), reports.get(1));
        if (arguments.has(FailOnCheck.ALLOW_INCOMPLETE)) {
            diff = diff.allowingIncomplete();
        }
        return publish(diff, document, failOn, lens, terminal);
    }

    private static int publish(
            Diff diff, DocumentWriter document, FailOnCheck failOn, PauseLens lens, Terminal terminal)
            throws IOException {
        if (!document.isOnScreen()) {
            ProblemPrinter.tellWarnings(diff.warnings(), List.of(diff.base(), diff.candidate()), terminal);
        }
        List<Failure> formatFailures =
                document.write((format, options, out) -> out.write(lens.format(diff, format, options)));
        return Math.max(failOn.judge(diff), ProblemPrinter.tellFailures(diff.failures(), formatFailures, terminal));
    }
}
