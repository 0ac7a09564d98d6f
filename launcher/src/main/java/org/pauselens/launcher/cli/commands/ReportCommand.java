package org.pauselens.launcher.cli.commands;

import java.io.IOException;
import java.util.List;
import org.pauselens.api.spi.Arguments;
import org.pauselens.api.spi.CommandOption;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.reading.AnalysisOptions;
import org.pauselens.launcher.cli.reading.FileOperands;
import org.pauselens.launcher.cli.reading.ProgressBar;
import org.pauselens.launcher.cli.results.ReportPublisher;
import org.pauselens.launcher.cli.spi.BuiltInCommand;
import org.pauselens.launcher.cli.spi.Terminal;

/** {@code pauselens report}: reports on inputs that are complete. */
public final class ReportCommand extends BuiltInCommand {
    public ReportCommand() {
        super(
                "report",
                "INPUT...",
                "report on logs, flight recordings, archives, folders or saved summaries; - is standard input");
    }

    @Override
    public List<CommandOption> options() {
        return ReportPublisher.OPTIONS;
    }

    @Override
    public int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException {
        Analysis analysis = AnalysisOptions.analysis(arguments, lens, terminal);
        FileOperands.addInputs(arguments.operands(), analysis, terminal);
        ReportPublisher publisher = new ReportPublisher(arguments, analysis, lens, terminal);
        return publisher.publish(ProgressBar.run(analysis, terminal));
    }
}
