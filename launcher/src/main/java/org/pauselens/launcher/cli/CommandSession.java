package org.pauselens.launcher.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.Command;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.JavaCommand;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.ResultSheet;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.reading.AnalysisOptions;
import org.pauselens.launcher.cli.results.DocumentWriter;
import org.pauselens.launcher.cli.results.ProblemPrinter;
import org.pauselens.launcher.cli.spi.BuiltInCommand;
import org.pauselens.launcher.cli.spi.InterruptGuard;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.launcher.cli.syntax.CommandSyntax;
import org.pauselens.launcher.engine.providers.Abort;
import org.pauselens.launcher.engine.providers.ContextLoader;
import org.pauselens.launcher.engine.providers.LeasedProviders;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.Summary;
import org.pauselens.summary.compare.Comparison;

/** One run of a command, and the host as that command sees it. Thread-safe. */
final class CommandSession implements BuiltInCommand.Context {
    private static final int MAX_STATUS = 255;
    private static final String CLEAR_LINE = "\r\033[K";

    private final Arguments arguments;
    private final PauseLens lens;
    private final Terminal terminal;
    private final List<Input> filesRead = new CopyOnWriteArrayList<>();
    private final List<Failure> failures = new CopyOnWriteArrayList<>();
    private final List<InterruptGuard> guards = new CopyOnWriteArrayList<>();

    /** Those of the arguments that the host applies. An option of the command's own may be called --goal too. */
    private volatile Arguments shared = new Arguments(List.of(), List.of());

    private volatile boolean showsProgress;
    private volatile boolean hasWrittenFile;

    CommandSession(Arguments arguments, PauseLens lens, Terminal terminal) {
        this.arguments = arguments;
        this.lens = lens;
        this.terminal = terminal;
    }

    /** Runs a plugin's command, names the providers that failed meanwhile, and returns the exit status. */
    int run(Command command, CommandSyntax syntax, LeasedProviders providers) throws IOException {
        shared = syntax.sharedAmong(arguments);
        // A wrong format or output is refused before the work, which may be long.
        document();
        try {
            Optional<Integer> status = providers.calls().doingIo().ask(command, () -> checked(command.run(this)));
            clearProgress();
            return Math.max(
                    status.orElse(ExitStatus.DONE),
                    ProblemPrinter.tellFailures(providers.failures(), failures, terminal));
        } catch (Abort e) {
            throw Abort.unwrap(e);
        } finally {
            guards.forEach(InterruptGuard::close);
        }
    }

    private static int checked(int status) {
        if (status < 0 || status > MAX_STATUS) {
            throw new IllegalStateException("it returned the exit status " + status + ", which is not from 0 to 255");
        }
        return status;
    }

    @Override
    public PauseLens lens() {
        return lens;
    }

    @Override
    public Terminal terminal() {
        return terminal;
    }

    @Override
    public Arguments arguments() {
        return arguments;
    }

    @Override
    public Optional<Duration> goal() {
        return shared.duration(AnalysisOptions.GOAL);
    }

    @Override
    public InputStream standardInput() {
        return terminal.in();
    }

    @Override
    public void printLine(String line) throws IOException {
        clearProgress();
        terminal.print(Terminal.plain(line) + "\n");
    }

    @Override
    public void inform(String message) {
        terminal.tell(message);
    }

    @Override
    public void showProgress(String line) {
        if (terminal.errIsTty()) {
            showsProgress = true;
            terminal.err().print(CLEAR_LINE + Terminal.plain(line));
        }
    }

    private void clearProgress() {
        if (showsProgress) {
            showsProgress = false;
            terminal.err().print(CLEAR_LINE);
        }
    }

    @Override
    public void onInterrupt(Runnable action) {
        ContextLoader ofCommand = ContextLoader.current();
        guards.add(new InterruptGuard(() -> ofCommand.call(() -> {
            action.run();
            return true;
        })));
    }

    @Override
    public Report read(List<Input> inputs) throws IOException {
        Analysis analysis = AnalysisOptions.analysis(shared, lens, terminal);
        inputs.forEach(analysis::input);
        inputs.stream().filter(input -> input.path().isPresent()).forEach(filesRead::add);
        document().file().map(Path::of).ifPresent(analysis::output);
        Report report = analysis.run();
        ProblemPrinter.tellWarnings(report.warnings(), report.runs(), terminal);
        failures.addAll(report.failures());
        return report;
    }

    @Override
    public Report readLog(Path log, JavaCommand writer, List<Long> whatIfHeapBytes) throws IOException {
        Analysis analysis = AnalysisOptions.analysis(shared, lens, terminal).input(log);
        writer.jvmArguments().ifPresent(analysis::jvmArguments);
        whatIfHeapBytes.forEach(analysis::whatIfHeap);
        Report report = analysis.run();
        failures.addAll(report.failures());
        return report;
    }

    @Override
    public DiffVerdict compare(List<Double> base, List<Double> candidate) {
        return Comparison.ofFigure(base, candidate);
    }

    @Override
    public Report merge(List<Report> reports) throws InputException {
        return lens.merge(reports);
    }

    @Override
    public Diff diff(Report base, Report candidate) throws InputException {
        return lens.diff(base, candidate);
    }

    @Override
    public Report withSection(Report report, String name, SectionContent content) {
        if (report.runs().size() != 1) {
            throw new IllegalArgumentException(
                    "a section is added to one run, not to " + report.runs().size());
        }
        Summary run = Summary.of(report.runs().get(0));
        Map<String, SectionContent> sections = new HashMap<>(run.sections());
        sections.put(name, Objects.requireNonNull(content, "content"));
        return new ReportView(
                List.of(run.with(run.diagnosis().showing(sections))),
                report.warnings(),
                report.failures(),
                ReportView.skippedIn(report));
    }

    @Override
    public void write(Report report) throws IOException {
        write((format, options, out) -> lens.write(report, format, options, out));
    }

    @Override
    public void write(Diff diff) throws IOException {
        write((format, options, out) -> out.write(lens.format(diff, format, options)));
    }

    @Override
    public void write(ResultSheet sheet) throws IOException {
        try {
            write((format, options, out) -> out.write(lens.format(sheet, format, options)));
        } catch (IOException | OptionException e) {
            terminal.print(lens.format(sheet, "text", Options.none()));
            throw e;
        }
    }

    @Override
    public void write(Document content) throws IOException {
        clearProgress();
        DocumentWriter document = document();
        if (document.file().isPresent() && hasWrittenFile) {
            throw new IllegalStateException("it writes a second document, which would replace the first in "
                    + document.file().get());
        }
        failures.addAll(document.write(content::write));
        hasWrittenFile = true;
    }

    @Override
    public void save(Report report, Path file) throws IOException {
        requireReplaceable(file);
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        lens.save(report, saved);
        DocumentWriter.writeFile(file.toString(), new ByteArrayInputStream(saved.toByteArray()));
    }

    private DocumentWriter document() {
        DocumentWriter document = new DocumentWriter(shared, lens, terminal);
        document.file().map(Path::of).ifPresent(this::requireReplaceable);
        return document;
    }

    private void requireReplaceable(Path file) {
        Analysis soFar = AnalysisOptions.analysis(shared, lens, terminal);
        filesRead.forEach(soFar::input);
        soFar.requireReplaceable(file);
    }
}
