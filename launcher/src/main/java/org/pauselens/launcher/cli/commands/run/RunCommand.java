package org.pauselens.launcher.cli.commands.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.spi.JavaCommand;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.reading.AnalysisOptions;
import org.pauselens.launcher.cli.reading.ProgressBar;
import org.pauselens.launcher.cli.results.ReportPublisher;
import org.pauselens.launcher.cli.spi.BuiltInCommand;
import org.pauselens.launcher.cli.spi.Terminal;

/** {@code pauselens run}: runs a Java program and reports on its log. */
public final class RunCommand extends BuiltInCommand {
    private static final CommandOption PROFILE =
            CommandOption.toggle("--profile", "also record which code uses the memory");

    public RunCommand() {
        super("run", "-- java ...", "run a Java program with GC logging on, and report when it ends");
    }

    @Override
    public List<CommandOption> options() {
        List<CommandOption> options = new ArrayList<>(ReportPublisher.OPTIONS);
        options.addAll(List.of(ReportPublisher.KEEP_LOG, PROFILE));
        return options;
    }

    @Override
    public int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException {
        Analysis analysis = AnalysisOptions.analysis(arguments, lens, terminal);
        Optional<Path> keptLog = arguments.get(ReportPublisher.KEEP_LOG).map(Path::of);
        ReportPublisher publisher = new ReportPublisher(arguments, analysis, lens, terminal);
        requireReplaceable(keptLog, analysis);
        JavaCommand command = JavaCommand.of(arguments.operands());
        LoggedProgram program = new LoggedProgram(command);
        if (!arguments.has(AnalysisOptions.JVM_ARGS)) {
            command.jvmArguments().ifPresent(analysis::jvmArguments);
        }
        int status;
        try (ProgramProfile profile = arguments.has(PROFILE) ? new ProgramProfile(command) : null) {
            // Started from inside the reading, so that a wrong sink or threshold is refused before the program runs.
            analysis.events(context -> {
                if (profile == null) {
                    context.read(program.run(List.of()));
                } else {
                    context.readWithProfile(program.run(profile.options()), profile.recording());
                }
            });
            status = publisher.publish(ProgressBar.run(analysis, terminal, false));
            requireReplaceable(keptLog, analysis);
            program.disposeOfLog(keptLog);
        } catch (IOException | OptionException e) {
            if (!program.hasRun()) {
                throw e;
            }
            terminal.tell(String.valueOf(e.getMessage()));
            status = ExitStatus.INPUT_OUTPUT;
        } finally {
            program.leftOverLog().ifPresent(log -> terminal.tell("the program's GC log is kept in " + log));
        }
        return program.status() != 0 ? program.status() : status;
    }

    /** Only the next kept log may replace a kept log. No other output may, as a JVM's log cannot be made again. */
    private static void requireReplaceable(Optional<Path> keptLog, Analysis analysis) throws IOException {
        if (keptLog.isPresent() && !KeptLog.isOne(keptLog.get())) {
            analysis.requireReplaceable(keptLog.get());
        }
    }
}
