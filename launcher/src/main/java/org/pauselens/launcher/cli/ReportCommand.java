package org.pauselens.launcher.cli;

import java.io.IOException;
import java.util.List;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;

final class ReportCommand implements Command {
    @Override
    public String name() {
        return "report";
    }

    @Override
    public String operands() {
        return "INPUT...";
    }

    @Override
    public String summary() {
        return "report on logs, flight recordings, archives, folders or saved summaries; - is standard input";
    }

    @Override
    public List<Option> options() {
        return Publisher.OPTIONS;
    }

    @Override
    public int run(Arguments arguments, PauseLens lens, Terminal terminal) throws IOException {
        Analysis analysis = AnalysisOptions.analysis(arguments, lens, terminal);
        Operands.addInputs(arguments.operands(), analysis, terminal);
        Publisher publisher = new Publisher(arguments, analysis, lens, terminal);
        return publisher.publish(ProgressBar.run(analysis, terminal));
    }
}
