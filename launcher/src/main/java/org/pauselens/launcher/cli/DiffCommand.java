package org.pauselens.launcher.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;

final class DiffCommand implements Command {
    private static final Option FAIL_ON = Option.repeated(
            "--fail-on", "CONDITION", "exit with 1 if it holds: 'p99>+10%', 'max>200ms', 'severity>=warning'");

    @Override
    public String name() {
        return "diff";
    }

    @Override
    public String operands() {
        return "BASE NEW";
    }

    @Override
    public String summary() {
        return "compare two runs, and name the phases behind the change";
    }

    @Override
    public List<Option> options() {
        return List.of(
                Document.FORMAT,
                Document.OUTPUT,
                AnalysisOptions.FORCE,
                Document.ALL,
                FAIL_ON,
                Gate.ALLOW_INCOMPLETE,
                AnalysisOptions.GOAL,
                AnalysisOptions.THRESHOLD,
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
        Operands.requireOneStandardInput(sides);
        Document document = new Document(arguments, lens, terminal);
        Gate gate = new Gate(arguments.all(FAIL_ON), true, arguments.has(Gate.ALLOW_INCOMPLETE), terminal);
        Optional<Path> output = document.file().map(Path::of);
        List<Analysis> analyses = new ArrayList<>();
        for (String side : sides) {
            Analysis analysis = AnalysisOptions.analysis(arguments, lens, terminal);
            Operands.addInputs(List.of(side), analysis, terminal);
            output.ifPresent(analysis::output);
            // Now, so that the second side is checked before the first is read.
            output.ifPresent(analysis::requireReplaceable);
            analyses.add(analysis);
        }
        List<Report> reports = new ArrayList<>();
        for (Analysis analysis : analyses) {
            Report report = ProgressBar.run(analysis, terminal);
            if (report.runs().isEmpty() && !report.failures().isEmpty()) {
                Problems.tellWarnings(report.warnings(), List.of(), terminal);
                return Problems.tellFailures(report.failures(), List.of(), terminal);
            }
            reports.add(report);
        }
        Diff diff = lens.diff(reports.get(0), reports.get(1));
        if (!document.isOnScreen()) {
            Problems.tellWarnings(diff.warnings(), List.of(diff.base(), diff.candidate()), terminal);
        }
        List<Failure> formatFailures =
                document.write((format, options, out) -> out.write(lens.format(diff, format, options)));
        return Math.max(gate.judge(diff), Problems.tellFailures(diff.failures(), formatFailures, terminal));
    }
}
