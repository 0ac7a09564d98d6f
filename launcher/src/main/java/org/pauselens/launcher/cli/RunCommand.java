package org.pauselens.launcher.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.spi.OptionException;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;

final class RunCommand implements Command {
    @Override
    public String name() {
        return "run";
    }

    @Override
    public String operands() {
        return "-- java ...";
    }

    @Override
    public String summary() {
        return "run a Java program with GC logging on, and report when it ends";
    }

    @Override
    public List<Option> options() {
        List<Option> options = new ArrayList<>(Publisher.OPTIONS);
        options.add(Publisher.KEEP_LOG);
        return options;
    }

    @Override
    public int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException {
        Analysis analysis = AnalysisOptions.analysis(arguments, lens, terminal);
        Optional<Path> keptLog = arguments.get(Publisher.KEEP_LOG).map(Path::of);
        Publisher publisher = new Publisher(arguments, analysis, lens, terminal);
        requireReplaceable(keptLog, analysis);
        LoggedProgram program = new LoggedProgram(arguments.operands());
        int status;
        try {
            // Started from inside the reading, so that a wrong sink or threshold is refused before the program runs.
            analysis.events(context -> context.read(program.run()));
            status = publisher.publish(ProgressBar.run(analysis, terminal, false));
            requireReplaceable(keptLog, analysis);
            program.disposeOfLog(keptLog);
        } catch (IOException | OptionException e) {
            if (!program.hasRun()) {
                throw e;
            }
            terminal.tell(String.valueOf(e.getMessage()));
            status = Status.INPUT_OUTPUT;
        } finally {
            program.leftOverLog().ifPresent(log -> terminal.tell("the program's GC log is kept in " + log));
        }
        return program.status() != 0 ? program.status() : status;
    }

    /** A kept log gives way to the next one, but to no other output: a JVM wrote it, and it cannot be had again. */
    private static void requireReplaceable(Optional<Path> keptLog, Analysis analysis) throws IOException {
        if (keptLog.isPresent() && !KeptLog.isOne(keptLog.get())) {
            analysis.requireReplaceable(keptLog.get());
        }
    }
}
