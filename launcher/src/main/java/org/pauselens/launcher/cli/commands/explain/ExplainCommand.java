package org.pauselens.launcher.cli.commands.explain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.ResultSheet;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.reading.AnalysisOptions;
import org.pauselens.launcher.cli.reading.FileOperands;
import org.pauselens.launcher.cli.reading.ProgressBar;
import org.pauselens.launcher.cli.results.DocumentWriter;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.BuiltInCommand;
import org.pauselens.launcher.cli.spi.Terminal;

/** {@code pauselens explain}: reads the inputs once, and looks closely at the pause that the user means. */
public final class ExplainCommand extends BuiltInCommand {
    private static final CommandOption AT = CommandOption.of(
            "--at", "TIME", "the moment: a time (14:32), a date (2026-03-01T14:32) or an uptime (90s)");
    private static final CommandOption GC = CommandOption.of("--gc", "ID", "the collection, by its number in the log");

    public ExplainCommand() {
        super("explain", "INPUT...", "show one moment or pause against the run's normal; by default the longest pause");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                AT,
                GC,
                DocumentWriter.FORMAT,
                DocumentWriter.OUTPUT,
                AnalysisOptions.FORCE,
                AnalysisOptions.FROM,
                AnalysisOptions.TO);
    }

    @Override
    public int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException {
        PauseQuery query = PauseQuery.of(arguments.get(AT), arguments.get(GC));
        List<PauseSearch> searches = new CopyOnWriteArrayList<>();
        Analysis analysis = AnalysisOptions.analysis(arguments, lens, terminal).listener(run -> {
            PauseSearch search = new PauseSearch(run, query);
            searches.add(search);
            return search;
        });
        FileOperands.addInputs(arguments.operands(), analysis, terminal);
        DocumentWriter document = new DocumentWriter(arguments, lens, terminal);
        document.file().map(Path::of).ifPresent(analysis::output);

        Report report = ProgressBar.run(analysis, terminal);
        ProblemPrinter.tellWarnings(report.warnings(), report.runs(), terminal);
        if (report.runs().isEmpty()) {
            return ProblemPrinter.tellFailures(report.failures(), List.of(), terminal);
        }
        ResultSheet sheet = ExplanationSheet.of(explanations(query, searches, report.runs()));
        List<Failure> ofFormat =
                document.write((format, options, out) -> out.write(lens.format(sheet, format, options)));
        return ProblemPrinter.tellFailures(report.failures(), ofFormat, terminal);
    }

    /** One for each run that has what was asked for, the costliest first. */
    private static List<Explanation> explanations(PauseQuery asked, List<PauseSearch> searches, List<RunSummary> runs)
            throws InputException {
        PauseQuery query = asked.within(runs.stream().map(RunSummary::run).toList());
        Map<Run, PauseSearch> byRun = new HashMap<>();
        searches.forEach(search -> byRun.putIfAbsent(search.run(), search));
        List<Explanation> found = new ArrayList<>();
        for (RunSummary run : runs) {
            PauseSearch search = byRun.get(run.run());
            if (search == null) {
                throw new InputException(
                        run.run().name() + ": a saved summary lacks the phases of most pauses; use the log itself");
            }
            if (query.mayBeIn(run.run())) {
                search.result(query).ifPresent(near -> found.add(new Explanation(query, run, near, search.normals())));
            }
        }
        if (found.isEmpty()) {
            throw query.notFoundIn(runs.stream().map(RunSummary::run).toList());
        }
        found.sort(Comparator.comparingLong(Explanation::distanceNanos)
                .thenComparing(each -> each.pause().durationNanos(), Comparator.reverseOrder()));
        return found;
    }
}
