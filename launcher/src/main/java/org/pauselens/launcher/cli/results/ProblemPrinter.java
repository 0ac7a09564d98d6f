package org.pauselens.launcher.cli.results;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.summary.FailureText;

/** Tells standard error what was wrong with the inputs and the plugins. */
public final class ProblemPrinter {
    private static final int MAX_WARNINGS = 20;

    private ProblemPrinter() {}

    public static void tellWarnings(List<String> general, List<RunSummary> runs, Terminal terminal) {
        List<String> warnings = new ArrayList<>(general);
        runs.forEach(run -> warnings.addAll(run.warnings()));
        for (String warning : warnings.subList(0, Math.min(warnings.size(), MAX_WARNINGS))) {
            terminal.tell("warning: " + warning);
        }
        if (warnings.size() > MAX_WARNINGS) {
            terminal.tell("warning: " + (warnings.size() - MAX_WARNINGS) + " more; report --format json lists them");
        }
    }

    /** Tells a failure's whole stack trace, if the user asked for it. */
    public static void tellStackTrace(Failure failure, Terminal terminal) {
        if (terminal.stackTraces()) {
            failure.stackTrace()
                    .orElse("")
                    .lines()
                    .forEach(line -> terminal.err().println("  " + Terminal.plain(line.replace("\t", "  "))));
        }
    }

    /** Returns the exit status that the failures call for. */
    public static int tellFailures(List<Failure> ofReading, List<Failure> ofFormat, Terminal terminal) {
        List<Failure> failures = new ArrayList<>(ofReading);
        failures.addAll(ofFormat);
        for (Failure failure : FailureText.distinct(failures)) {
            boolean hasMore = failure.stackTrace().isPresent() && !terminal.stackTraces();
            terminal.tell("incomplete: " + FailureText.line(failure)
                    + (hasMore ? "; add --stack-traces for the whole trace" : ""));
            tellStackTrace(failure, terminal);
        }
        return failures.isEmpty() ? ExitStatus.DONE : ExitStatus.PLUGIN_FAILED;
    }
}
